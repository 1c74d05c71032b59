id: zrLFbXe8c4XLS6sA
identifier: armored-grav-car
type: transport
icon: police-car
name: { en: Armored Grav Car, ru: Бронированный гравилёт }
description:
  en: |
    The windows do not open, and you will be glad of it.

    Modifier 0 to Pilot, 40 hit points, 16 m for 1 AP, armor 8, 8 seats. It runs on a fusion reactor. Its armor
    shields those inside too, and a ram does 8 damage.

    Its size as a target and its tier of technology are our suggestions.
  ru: |
    Окна не открываются, и вы этому ещё порадуетесь.

    Модификатор 0 к пилотированию, прочность 40, 16 м за 1 ОД, броня 8, 8 мест. Работает от термоядерного реактора.
    Броня прикрывает и седоков; урон тараном — 8.

    Размер как цели и уровень технологий — наше предложение.
size: 2
system:
  bonus: 0
  hits: 40
  speed: 16
  armor: 8
  seats: 8
  plant: reactor
  hovers: true
  bulk: huge
