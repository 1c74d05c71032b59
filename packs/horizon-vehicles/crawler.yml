id: uYHzG6GiGcmfUMFL
identifier: crawler
type: transport
icon: jeep
name: { en: Crawler, ru: Вездеход }
description:
  en: |
    It gets there. Bring something to read.

    Modifier 0 to Pilot, 25 hit points, 10 m for 1 AP, armor 4, 6 to 8 seats. It runs on a fusion reactor or a
    combustion engine. Its armor shields those inside too, and a ram does 5 damage.

    Its size as a target and its tier of technology are our suggestions.
  ru: |
    Доедет. Возьмите что-нибудь почитать.

    Модификатор 0 к пилотированию, прочность 25, 10 м за 1 ОД, броня 4, 6–8 мест. Работает от термоядерного реактора
    либо от ДВС. Броня прикрывает и седоков; урон тараном — 5.

    Размер как цели и уровень технологий — наше предложение.
size: 2
system:
  bonus: 0
  hits: 25
  speed: 10
  armor: 4
  seats: 8
  plant: reactor-or-fuel
  hovers: false
  bulk: huge
