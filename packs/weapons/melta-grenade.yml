id: d6NkxSjHGSdHFxBe
identifier: melta-grenade
type: weapon
icon: fire-bomb
name: { en: Melta Grenade, ru: Мельта-граната }
description:
  en: |
    A warm welcome for a small gathering.

    Damage 1d10 + 3 to everyone within 2 squares of the blast: roll once, then count each victim's own Endurance and
    cover. Two grenades fill one slot.

    Throwing is a half action and reaches 4 × Endurance squares; it needs the grenade in hand, a free hand or a
    launcher, and cannot be a called shot or a trip. A miss explodes as many squares away as the check failed by, in a
    random direction.

    Fire: whoever is hit checks Endurance or starts burning. As each of their turns starts they take 1 wound, then
    check again to put it out. Imperial: Equestrians cannot start with it, but may take it as a trophy.
  ru: |
    Тёплый приём для небольшой компании.

    Урон 1d10 + 3 всем в радиусе 2 клеток от взрыва: бросок один, а Выносливость и укрытие у каждого свои. В ячейке
    помещаются две гранаты.

    Метание — частичное действие, дальность в клетках — Выносливость × 4. Нужна граната в руке, свободная рука или
    подствольник; прицельная атака и подсечка невозможны. При промахе граната уходит в случайную сторону на столько
    клеток, на сколько провалена проверка, и взрывается там.

    Огненное: после попадания цель проверяет Выносливость и при провале загорается. В начале каждого своего хода она
    получает 1 рану и снова пробует потушить себя. Имперское: бойцам Эквестрии достаётся только как трофей.
system:
  kind: grenade
  damage: 1d10+3
  traits: [fire, imperial]
  blast: 2
  hands: 1
  capacity: 2
  loaded: 2
