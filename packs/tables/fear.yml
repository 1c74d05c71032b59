id: kbQA3VUfdauzKski
identifier: fear
icon: ghost
name: { en: Fear, ru: Страх }
description:
  en: |
    Roll here for whoever fails a check against fear as their turn starts. The result applies to that turn. The rows
    are our own.
  ru: |
    Бросок делается за того, кто в начале своего хода провалил проверку против страха. Результат действует в этом же
    ходу. Строки таблицы составлены нами.
formula: 1d100
rows:
  - id: sTOZm3ibXdhTHKXd
    range: [1, 10]
    name: { en: Lump in the Throat, ru: Ком в горле }
    description:
      en: |
        It takes three tries to swallow. You lose a half action this turn.
      ru: |
        Сглотнуть удаётся с третьей попытки. В этом ходу вы теряете частичное действие.
    mechanics: { effect: falter }
  - id: GtI3sTZXNp4kUA7h
    range: [11, 20]
    name: { en: The Shakes, ru: Дрожь }
    description:
      en: |
        That rattling noise is you. You are frightened of the source until the end of this turn.
      ru: |
        Этот дробный стук издаёте вы. До конца этого хода вы напуганы источником страха.
    mechanics: { effect: frightened }
  - id: Y3FLvBKS1xHpPj9X
    range: [21, 30]
    name: { en: Rooted, ru: Оцепенение }
    description:
      en: |
        Perhaps it only sees things that move. You lose this turn.
      ru: |
        Может, оно замечает только тех, кто шевелится. Вы пропускаете этот ход.
    mechanics: { effect: freeze }
  - id: HqBFn7vwf06NLBWF
    range: [31, 40]
    name: { en: Urgent Errand, ru: Срочное дело }
    description:
      en: |
        You remember something you left in the rear. You spend this turn running from the source.
      ru: |
        Вы вспоминаете, что кое-что забыли в тылу. Весь этот ход вы бежите прочь от источника страха.
    mechanics: { effect: flee }
  - id: hEzDQvTcCyw38aSS
    range: [41, 50]
    name: { en: Eyes Shut, ru: Зажмуриться }
    description:
      en: |
        What you cannot see is surely not there. You lose this turn.
      ru: |
        Чего не видно, того и нет. Вы пропускаете этот ход.
    mechanics: { effect: freeze }
  - id: WGEJgEDGrG1w68KA
    range: [51, 60]
    name: { en: Legs Decide, ru: Ноги решили сами }
    description:
      en: |
        The head is informed along the way. You spend this turn running from the source.
      ru: |
        Голову они ставят в известность уже по дороге. Весь этот ход вы бежите прочь от источника страха.
    mechanics: { effect: flee }
  - id: CL5CEcdgL91anSxj
    range: [61, 70]
    name: { en: Life in Review, ru: Вся жизнь перед глазами }
    description:
      en: |
        It flashes past in full, with the dull parts left in. You lose this turn.
      ru: |
        Показывают целиком, без сокращений. Вы пропускаете этот ход.
    mechanics: { effect: freeze }
  - id: i1BSGz4d3zkOTMum
    range: [71, 80]
    name: { en: Going for Help, ru: За подмогой }
    description:
      en: |
        It is bound to be somewhere far from here. You spend this turn running from the source.
      ru: |
        Она наверняка где-то очень далеко отсюда. Весь этот ход вы бежите прочь от источника страха.
    mechanics: { effect: flee }
  - id: Q9ZbNBaRLdSIeGCT
    range: [81, 90]
    name: { en: Silent Scream, ru: Немой крик }
    description:
      en: |
        The mouth is open, but nothing else is working. You lose this turn.
      ru: |
        Рот открылся, а всё остальное отказало. Вы пропускаете этот ход.
    mechanics: { effect: freeze }
  - id: yCJCPBbwL2afOwTp
    range: [91, 100]
    name: { en: Blind Panic, ru: Паника }
    description:
      en: |
        Dignity can catch up later. You spend this turn running from the source.
      ru: |
        Достоинство догонит потом. Весь этот ход вы бежите прочь от источника страха.
    mechanics: { effect: flee }
