id: Fzpy3AmA287fnZGx
identifier: frag-grenade
type: weapon
icon: flash-grenade
name: { en: Frag Grenade, ru: Фраг-граната }
description:
  en: |
    Addressed to whom it may concern.

    Damage 2d10 to everyone within 3 squares of the blast: roll once, then count each victim's own Endurance and
    cover. Two grenades fill one slot.

    Throwing is a half action and reaches 4 × Endurance squares; it needs the grenade in hand, a free hand or a
    launcher, and cannot be a called shot or a trip. A miss explodes as many squares away as the check failed by, in a
    random direction.

    Imperial: Equestrians cannot start with it, but may take it as a trophy.
  ru: |
    Адресована всем, кого это касается.

    Урон 2d10 всем в радиусе 3 клеток от взрыва: бросок один, а Выносливость и укрытие у каждого свои. В ячейке
    помещаются две гранаты.

    Метание — частичное действие, дальность в клетках — Выносливость × 4. Нужна граната в руке, свободная рука или
    подствольник; прицельная атака и подсечка невозможны. При промахе граната уходит в случайную сторону на столько
    клеток, на сколько провалена проверка, и взрывается там.

    Имперское: бойцам Эквестрии достаётся только как трофей.
system:
  kind: grenade
  damage: 2d10
  traits: [imperial]
  blast: 3
  hands: 1
  capacity: 2
  loaded: 2
