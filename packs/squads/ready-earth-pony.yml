id: mSJ5CMTIeg1ZTVnV
identifier: ready-earth-pony
type: character
icon: horse-head
name: { en: Clover the Earth Pony, ru: Земной пони Клевер }
description:
  en: |
    Call up a fan with Brony, then charge: your hooves do double damage at the end of a run. The pistol is for when
    nobody is in reach.
  ru: |
    Позовите фаната и идите в атаку с разгону: после разбега копыта бьют вдвое сильнее. Пистолет нужен, только если ни
    до кого не добежать.
disposition: friendly
linked: true
kit:
  class: earth-pony
  held: [laspistol]
  stowed: [ammunition, cupcake]
system: {}
