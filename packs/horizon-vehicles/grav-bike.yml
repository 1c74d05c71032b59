id: QYWSd7EeRDcpgeiD
identifier: grav-bike
type: transport
icon: aero-bike
name: { en: Grav Bike, ru: Гравицикл }
description:
  en: |
    Nothing between you and the view.

    Modifier +2 to Pilot, 8 hit points, 30 m for 1 AP, armor 0, 1 seat. It runs on a fusion cell. Its armor shields
    those inside too, and a ram does 2 damage.

    Its size as a target and its tier of technology are our suggestions.
  ru: |
    Между вами и пейзажем — ничего.

    Модификатор +2 к пилотированию, прочность 8, 30 м за 1 ОД, броня 0, 1 место. Работает от термоядерного
    аккумулятора. Броня прикрывает и седоков; урон тараном — 2.

    Размер как цели и уровень технологий — наше предложение.
size: 1
system:
  bonus: 2
  hits: 8
  speed: 30
  armor: 0
  seats: 1
  plant: cell
  hovers: true
  bulk: normal
