id: OcVwWBhqG5KSFdPE
identifier: ready-cleric
type: character
icon: pope-crown
name: { en: Cleric Osk, ru: Клирик Оск }
description:
  en: |
    Walk in the middle of the squad. Keep Sermon up against powers or Shield of Faith against weapons, and patch up
    whoever stands beside you.
  ru: |
    Идите в середине отряда. Против психосил держите «Проповедь», против оружия — «Щит веры», и лечите тех, кто стоит
    рядом.
disposition: friendly
linked: true
kit:
  class: cleric
  held: [auto-shotgun, hammer]
  stowed: [ammunition, ammunition]
system: {}
