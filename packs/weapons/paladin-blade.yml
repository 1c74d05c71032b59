id: nUFL12enxBkFptBw
identifier: paladin-blade
type: weapon
icon: winged-sword
name: { en: Paladin's Blade, ru: Клинок паладина }
description:
  en: |
    It burns with righteousness, though of quite the wrong kind.

    Melee weapon, one hand. Damage 1d10 + Combat.

    Fire: whoever is hit checks Endurance or starts burning. As each of their turns starts they take 1 wound, then
    check again to put it out. Defiled: no servant of the Imperium will use it.
  ru: |
    Пылает праведным огнём, только вера не та.

    Оружие ближнего боя, одноручное. Урон: 1d10 + Бой.

    Огненное: после попадания цель проверяет Выносливость и при провале загорается. В начале каждого своего хода она
    получает 1 рану и снова пробует потушить себя. Осквернено: слуги Империума им не пользуются.
system:
  kind: melee
  damage: 1d10+C
  traits: [fire, defiled]
  blast: 0
  hands: 1
  capacity: 0
  loaded: 0
