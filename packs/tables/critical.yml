id: jAyzZdix8v2Dd6mj
identifier: critical
icon: broken-bone
name: { en: Critical Wounds, ru: Критические ранения }
description:
  en: |
    Every loss that leaves wounds above hits is one critical wound, and the GM names its effect. This table of our own
    is a prompt for that. Medicine can remove any one effect; the Healer power ends only temporary ones.
  ru: |
    Каждый урон, после которого ран больше, чем хитов, — это одно критическое ранение, и его эффект называет мастер.
    Эта таблица составлена нами ему в подсказку. «Медицина» снимает любой эффект по одному, а сила «Лекарь» — только
    временные.
formula: 1d20
rows:
  - id: wDJ4kGHKhGWtnZK5
    range: [1, 1]
    name: { en: Spectacular Bruise, ru: Роскошный синяк }
    description:
      en: |
        It will go through every colour by the weekend. It carries no penalty. Temporary.
      ru: |
        К выходным переберёт все цвета радуги. Штрафов нет. Эффект временный.
    mechanics: { permanent: false }
  - id: WsRg2oT12DUBo8Gh
    range: [2, 2]
    name: { en: Ringing Ears, ru: Звон в ушах }
    description:
      en: |
        Somebody really should answer that bell. You are dazed while the wound lasts. Temporary.
      ru: |
        Хоть бы кто-нибудь ответил на этот звонок. Пока ранение не вылечено, вы оглушены. Эффект временный.
    mechanics: { permanent: false, condition: dazed, part: head }
  - id: As20zfkjtNHV4Ywe
    range: [3, 3]
    name: { en: Split Brow, ru: Рассечённая бровь }
    description:
      en: |
        A small cut with big ambitions. You are bleeding while the wound lasts. Temporary.
      ru: |
        Порез маленький, а амбиции большие. Пока ранение не вылечено, у вас кровотечение. Эффект временный.
    mechanics: { permanent: false, condition: bleeding, part: head }
  - id: XXYAQhYXMrRpYcfQ
    range: [4, 4]
    name: { en: Twisted Leg, ru: Подвёрнутая нога }
    description:
      en: |
        The ground was not where you left it. You are slowed while the wound lasts. Temporary.
      ru: |
        Земля оказалась не там, где вы её оставили. Пока ранение не вылечено, вы замедлены. Эффект временный.
    mechanics: { permanent: false, condition: slowed, part: leg }
  - id: TG9vY7GVyZzPgutt
    range: [5, 5]
    name: { en: Winded, ru: Сбитое дыхание }
    description:
      en: |
        The air went out and is in no hurry to return. You are weakened while the wound lasts. Temporary.
      ru: |
        Воздух вышел и возвращаться не спешит. Пока ранение не вылечено, вы ослаблены. Эффект временный.
    mechanics: { permanent: false, condition: weakened, part: torso }
  - id: wq3247MShothhwb9
    range: [6, 6]
    name: { en: Dislocated Shoulder, ru: Вывих плеча }
    description:
      en: |
        It bends in a new direction now. Your Combat is 1 less while the wound lasts. Temporary.
      ru: |
        Теперь оно гнётся в новую сторону. Пока ранение не вылечено, ваш Бой ниже на 1. Эффект временный.
    mechanics: { permanent: false, stat: combat, part: arm }
  - id: nFJmZwYyEsR1dnMB
    range: [7, 7]
    name: { en: Cracked Ribs, ru: Трещины в рёбрах }
    description:
      en: |
        It only hurts when you breathe. Your Endurance is 1 less while the wound lasts. Temporary.
      ru: |
        Больно, только когда дышишь. Пока ранение не вылечено, ваша Выносливость ниже на 1. Эффект временный.
    mechanics: { permanent: false, stat: endurance, part: torso }
  - id: yYSS0IdgOBetGFVl
    range: [8, 8]
    name: { en: Broken Nose, ru: Разбитый нос }
    description:
      en: |
        Your battle cry has caught a cold. Your Pathos or Cuteness is 1 less while the wound lasts. Temporary.
      ru: |
        Боевой клич выходит гнусавым. Пока ранение не вылечено, ваш Пафос или Няшность ниже на 1. Эффект временный.
    mechanics: { permanent: false, stat: presence, part: head }
  - id: ljkCs6rfcqFfY90J
    range: [9, 9]
    name: { en: Concussion, ru: Сотрясение }
    description:
      en: |
        There are twice as many enemies, and both are blurred. You are dazed while the wound lasts. Temporary.
      ru: |
        Врагов стало вдвое больше, и все нерезкие. Пока ранение не вылечено, вы оглушены. Эффект временный.
    mechanics: { permanent: false, condition: dazed, part: head }
  - id: VsrWfNXM4Crt2FN7
    range: [10, 10]
    name: { en: Deep Gash, ru: Глубокий порез }
    description:
      en: |
        You are now very easy to follow. You are bleeding while the wound lasts. Temporary.
      ru: |
        Теперь вас очень легко выследить. Пока ранение не вылечено, у вас кровотечение. Эффект временный.
    mechanics: { permanent: false, condition: bleeding }
  - id: qeQWPQ5kDdGPtI8d
    range: [11, 11]
    name: { en: Splinter in the Thigh, ru: Осколок в бедре }
    description:
      en: |
        A souvenir that comments on every step. You are slowed while the wound lasts. Temporary.
      ru: |
        Сувенир, который напоминает о себе на каждом шагу. Пока ранение не вылечено, вы замедлены. Эффект временный.
    mechanics: { permanent: false, condition: slowed, part: leg }
  - id: NHsTMUC9CapZ1kGN
    range: [12, 12]
    name: { en: Cold Sweat, ru: Холодный пот }
    description:
      en: |
        Everything weighs double, including you. You are weakened while the wound lasts. Temporary.
      ru: |
        Всё стало вдвое тяжелее, включая вас. Пока ранение не вылечено, вы ослаблены. Эффект временный.
    mechanics: { permanent: false, condition: weakened }
  - id: uRxaP0q7QX1AMAJ8
    range: [13, 13]
    name: { en: Swollen Eye, ru: Заплывший глаз }
    description:
      en: |
        The aiming one, naturally. Your Combat is 1 less while the wound lasts. Temporary.
      ru: |
        Разумеется, тот самый, которым целятся. Пока ранение не вылечено, ваш Бой ниже на 1. Эффект временный.
    mechanics: { permanent: false, stat: combat, part: head }
  - id: sDLjVqbjklN4cwSH
    range: [14, 14]
    name: { en: Clean Through, ru: Навылет }
    description:
      en: |
        There is a draught where there should not be one. You are bleeding while the wound lasts. Temporary.
      ru: |
        Сквозит там, где сквозить не должно. Пока ранение не вылечено, у вас кровотечение. Эффект временный.
    mechanics: { permanent: false, condition: bleeding }
  - id: GRJLBvFvpXEcpN9t
    range: [15, 15]
    name: { en: Storied Scar, ru: Шрам с историей }
    description:
      en: |
        It will grow longer with each telling. It carries no penalty. Permanent.
      ru: |
        С каждым пересказом он будет всё длиннее. Штрафов нет. Эффект постоянный.
    mechanics: { permanent: true }
  - id: s2TdVcM2JmU87JDm
    range: [16, 16]
    name: { en: Ruined Voice, ru: Сорванный голос }
    description:
      en: |
        From now on, it is all in a whisper. Your Pathos or Cuteness is 1 less while the wound lasts. Permanent.
      ru: |
        Отныне всё только шёпотом. Пока ранение не вылечено, ваш Пафос или Няшность ниже на 1. Эффект постоянный.
    mechanics: { permanent: true, stat: presence, part: head }
  - id: sNRfaFSQf3EmfJ7x
    range: [17, 17]
    name: { en: Punctured Lung, ru: Пробитое лёгкое }
    description:
      en: |
        It is as well that they come in pairs. Your Endurance is 1 less while the wound lasts. Permanent.
      ru: |
        Хорошо, что их выдают парами. Пока ранение не вылечено, ваша Выносливость ниже на 1. Эффект постоянный.
    mechanics: { permanent: true, stat: endurance, part: torso }
  - id: yquCGZQbzwCJd2B4
    range: [18, 18]
    name: { en: Lost Eye, ru: Выбитый глаз }
    description:
      en: |
        The patch will suit you. Your Combat is 1 less while the wound lasts. Permanent.
      ru: |
        Повязка будет вам к лицу. Пока ранение не вылечено, ваш Бой ниже на 1. Эффект постоянный.
    mechanics: { permanent: true, stat: combat, part: head }
  - id: cwYMaL0wXcL5qogF
    range: [19, 19]
    name: { en: Shattered Knee, ru: Раздробленное колено }
    description:
      en: |
        You will always know when rain is coming. You are slowed while the wound lasts. Permanent.
      ru: |
        Зато о дожде вы всегда узнаете первым. Пока ранение не вылечено, вы замедлены. Эффект постоянный.
    mechanics: { permanent: true, condition: slowed, part: leg }
  - id: x6txEDQecmIiKo9O
    range: [20, 20]
    name: { en: Damaged Spine, ru: Повреждённый позвоночник }
    description:
      en: |
        Only stubbornness is holding you up. You are weakened while the wound lasts. Permanent.
      ru: |
        Вы держитесь на одном упрямстве. Пока ранение не вылечено, вы ослаблены. Эффект постоянный.
    mechanics: { permanent: true, condition: weakened, part: torso }
