id: Tcnupa3nVjzHXzsa
identifier: crew-ship
type: ship
icon: rocket-flight
name: { en: The Patient Heron, ru: «Терпеливая цапля» }
description:
  en: |
    A class 3 freighter with two guns and a mortgage. In a fight, go down the Posts tab from the captain to the
    gunner.
  ru: |
    Грузовик третьего класса с двумя орудиями и невыплаченным долгом. В бою идите по вкладке «Посты» сверху вниз, от
    капитана до бортстрелка.
disposition: friendly
linked: true
kit:
  model: ship-class-3
  crew:
    captain: crew-captain
    engineer: crew-engineer
    pilot: crew-pilot
    sensors: crew-sensors
    gunner: crew-gunner
  known: [mass-driver, point-defense-gun, cabins, sick-bay, cargo-hold, stasis-bay, ordinary-workshop]
system:
  debt: 500000
