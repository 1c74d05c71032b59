id: m8Pai8XBaowZmXZl
identifier: phenomena
icon: vortex
name: { en: Phenomena, ru: Феномены }
description:
  en: |
    A 9 on any die of a cast, successful or not, stirs up something extra, and the GM says what. This table of our own
    offers colour: no row cancels or alters the power.
  ru: |
    Девятка на любом кубике активации, удачной или нет, вызывает что-то сверх задуманного, а что именно — решает
    мастер. Эта таблица составлена нами для антуража: ни одна строка не отменяет и не меняет саму силу.
formula: 1d100
rows:
  - id: Ncjgg1K14QMC2UaF
    range: [1, 5]
    name: { en: Hoarfrost, ru: Иней }
    description:
      en: |
        Frost ferns spread over everything near the caster, in remarkably good taste.
      ru: |
        Всё вокруг колдующего покрывается морозными узорами, причём с большим вкусом.
  - id: DoJEtDVKA9ArYiT1
    range: [6, 10]
    name: { en: Fresh Baking, ru: Свежая выпечка }
    description:
      en: |
        The battlefield smells of cinnamon buns. There are no buns.
      ru: |
        Над полем боя пахнет булочками с корицей. Булочек нет.
  - id: U1RoBS2hYJMN0jyX
    range: [11, 15]
    name: { en: Early Echo, ru: Торопливое эхо }
    description:
      en: |
        For a few moments, every echo comes just before its sound.
      ru: |
        Несколько мгновений эхо раздаётся чуть раньше самого звука.
  - id: OBuHCgk94cBCn1oI
    range: [16, 20]
    name: { en: Glitter, ru: Блёстки }
    description:
      en: |
        Glitter falls from a clear sky. It will never entirely wash out.
      ru: |
        С ясного неба сыплются блёстки. До конца они не отстираются никогда.
  - id: jNuAYskjGXGKguCd
    range: [21, 25]
    name: { en: Idle Shadow, ru: Ленивая тень }
    description:
      en: |
        The caster's shadow sits down for a rest, then runs to catch up.
      ru: |
        Тень колдующего присаживается отдохнуть, а потом бежит догонять.
  - id: Kfl6vZfeBedGslS5
    range: [26, 30]
    name: { en: Choir, ru: Хор }
    description:
      en: |
        An unseen choir holds one solemn note. Somebody in it coughs.
      ru: |
        Незримый хор тянет торжественную ноту. Кто-то из хористов кашляет.
  - id: ZGzEHUk8Cic8iOtG
    range: [31, 35]
    name: { en: Static, ru: Статика }
    description:
      en: |
        Hair, manes and tassels stand on end and crackle.
      ru: |
        Волосы, гривы и аксельбанты встают дыбом и потрескивают.
  - id: LOBehLAwQHG4yt4M
    range: [36, 40]
    name: { en: Wrong Time, ru: Не тот час }
    description:
      en: |
        Every clock nearby shows the time on some other planet.
      ru: |
        Все часы поблизости показывают время какой-то другой планеты.
  - id: dNFA8LxeQUEZnmqd
    range: [41, 45]
    name: { en: Daisies, ru: Ромашки }
    description:
      en: |
        Daisies spring up in the caster's tracks and turn to watch.
      ru: |
        В следах колдующего вырастают ромашки и провожают его взглядом.
  - id: kBWiEAbovq2WaAs4
    range: [46, 50]
    name: { en: Old Photograph, ru: Старое фото }
    description:
      en: |
        The world turns sepia for a heartbeat, and everyone looks heroic.
      ru: |
        На один удар сердца мир выцветает, как старый снимок, и все выглядят героями.
  - id: s4YaPbDdJXnLAVVR
    range: [51, 55]
    name: { en: Rising Pebbles, ru: Камешки на взлёте }
    description:
      en: |
        Pebbles and spent casings float up, think better of it, and drop.
      ru: |
        Камешки и гильзы всплывают в воздух, передумывают и падают обратно.
  - id: o3HZRYIB50Lf1Fn4
    range: [56, 60]
    name: { en: Weeping Portraits, ru: Плачущие портреты }
    description:
      en: |
        Every painted or carved face in sight sheds one tear of syrup.
      ru: |
        Каждое нарисованное или высеченное лицо в округе роняет слезу из сиропа.
  - id: NtGcyTm0LnaoRAJK
    range: [61, 65]
    name: { en: Wrong Number, ru: Ошиблись номером }
    description:
      en: |
        A polite voice in everyone's head asks for Gerald, apologises and is gone.
      ru: |
        Вежливый голос у всех в головах просит позвать Геннадия, извиняется и пропадает.
  - id: D8NDUIgGn0CTHqaf
    range: [66, 70]
    name: { en: Grey Rainbow, ru: Серая радуга }
    description:
      en: |
        A rainbow in seven shades of grey stands over the fight.
      ru: |
        Над схваткой встаёт радуга из семи оттенков серого.
  - id: oT1hD4MDHaWCF61t
    range: [71, 75]
    name: { en: Paper Moths, ru: Бумажные мотыльки }
    description:
      en: |
        Moths folded from requisition forms flutter out of the caster's breath.
      ru: |
        С выдохом колдующего вылетают мотыльки, сложенные из накладных.
  - id: pz6K8y86Fk5D9jSt
    range: [76, 80]
    name: { en: Other Reflections, ru: Чужие отражения }
    description:
      en: |
        Puddles and visors reflect the same people, having a picnic together.
      ru: |
        В лужах и линзах отражаются те же бойцы, только на общем пикнике.
  - id: v73dtOvI5d1YtAwn
    range: [81, 85]
    name: { en: Rain Upward, ru: Дождь наоборот }
    description:
      en: |
        A brief warm shower falls from the ground into the sky.
      ru: |
        Короткий тёплый дождь идёт с земли в небо.
  - id: aE6gtCLdyqXLJpCg
    range: [86, 90]
    name: { en: Applause, ru: Аплодисменты }
    description:
      en: |
        From far underground comes the slow clapping of too many hands.
      ru: |
        Глубоко под землёй неторопливо хлопают. Ладоней слишком много.
  - id: pLKTlYYzFg81Yror
    range: [91, 95]
    name: { en: One Too Many, ru: Лишний }
    description:
      en: |
        Anyone who counts those present gets one more than there should be. A recount comes out right.
      ru: |
        Кто ни пересчитает присутствующих, выходит на одного больше. Со второго раза всё сходится.
  - id: EwVoCYZvKLwrcSac
    range: [96, 100]
    name: { en: The Sky Blinks, ru: Небо моргает }
    description:
      en: |
        A vast eye opens overhead, finds the caster, winks and closes.
      ru: |
        В вышине открывается исполинский глаз, находит колдующего, подмигивает и закрывается.
