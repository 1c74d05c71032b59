id: kjbd93oQGXy9KTUM
identifier: ready-pilot
type: character
icon: plane-pilot
name: { en: Pilot 88, ru: Пилот № 88 }
description:
  en: |
    On foot you are a decent soldier. Board a vehicle from the Vehicles compendium, and its armor and guns become
    yours.
  ru: |
    Пешком вы просто крепкий солдат. Сядьте в машину из библиотеки «Техника», и её броня и орудия станут вашими.
disposition: friendly
linked: true
kit:
  class: pilot
  held: [autopistol, melta-cutter]
  stowed: [ammunition, melta-grenade]
system: {}
