id: wv28q0pi7JJtYvHG
identifier: aquila
type: vehicle
icon: spaceship
name: { en: Aquila, ru: Аквила }
description:
  en: |
    A shuttle for important people, who do not expect to be shot at.

    Endurance 4, which is its armor, and 16 hits. It flies. The rules give this vehicle no numbers of its own, so
    these and its weapons are our suggestions; change them freely.

    A Vehicle Operator aboard uses its Endurance and weapons, and hits land on the vehicle. Repair mends it. If it is
    destroyed, the pilot's wounds rise to equal their hits, plus 1d10 for each level of altitude.
  ru: |
    Челнок для важных персон, которые не ждут, что по ним будут стрелять.

    Выносливость 4 (она же броня), 16 хитов. Летает. В правилах для этой машины нет чисел, так что характеристики и
    оружие — лишь наше предложение; меняйте их смело.

    Оператор на борту пользуется Выносливостью и оружием машины, а попадания достаются ей. Восстанавливается
    «Починкой». Если машина уничтожена, число ран пилота поднимается до числа его хитов, и к ним добавляется по 1d10
    за уровень высоты.
size: 2
system:
  endurance: 4
  hits: 16
  flies: true
items:
  - id: LVe9rtDgo6ApIoJz
    identifier: aquila-autocannon
    type: weapon
    icon: autogun
    name: { en: Nose Autocannon, ru: Носовая автопушка }
    description:
      en: |
        For clearing a place to land.

        Ranged weapon. Damage 1d10 + 4. Holds 15 shots; reloading takes a half action and one slot of ammunition.

        Burst: a full action and 3 shots give +1 to the check and one more hit for each point of margin, up to 3 hits
        in all. Mounted: it is fired by a Vehicle Operator aboard and needs no hands. Its numbers are a suggestion.
      ru: |
        Чтобы расчистить место для посадки.

        Оружие дальнего боя. Урон: 1d10 + 4. Заряда хватает на 15 выстрелов; перезарядка стоит частичного действия и
        одной ячейки боеприпасов.

        Очередь: полное действие и 3 выстрела дают +1 к проверке и лишнее попадание за каждую единицу запаса, всего не
        больше трёх попаданий. Бортовое: из него стреляет оператор, находящийся в машине; рук оно не занимает. Числа
        даны как ориентир.
    system:
      kind: ranged
      damage: 1d10+4
      traits: [burst, mounted]
      blast: 0
      hands: 0
      capacity: 15
      loaded: 15
      carry: held
