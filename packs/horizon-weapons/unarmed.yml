id: El9kglbwZeWLSxxh
identifier: unarmed
type: arms
icon: punch
name: { en: Unarmed, ru: Без оружия }
description:
  en: |
    The one weapon that customs never confiscates.

    Melee weapon. Bonus 0, initiative +2, damage 1, crit 3 (the spare sixes that an injury costs). It adds nothing to
    your load.

    Natural: every creature always has it. It can make a quick attack (1 AP, −2). Defending with it against a weapon
    is at −2.
  ru: |
    Единственное оружие, которое не отберут на таможне.

    Оружие ближнего боя. Модификатор 0, инициатива +2, урон 1, травматический порог 3 (столько лишних шестёрок стоит
    травма). Груза не добавляет.

    Всегда наготове: есть у любого существа. Годится для быстрой атаки (1 ОД, −2). Защита им от вооружённого врага
    идёт с −2.
system:
  kind: melee
  bonus: 0
  initiative: 2
  damage: 1
  crit: 3
  range: close
  traits: [natural]
  weight: tiny
