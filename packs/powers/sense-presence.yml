id: yiN9pRvN5Me0nk1s
identifier: sense-presence
type: power
icon: third-eye
name: { en: Sense Presence, ru: Чувство присутствия }
description:
  en: |
    Hide-and-seek was never fun with you.

    You learn the compass direction of every living thing in range, whether or not it is behind cover.

    Half action: roll a d10 for each point of psy rating and add Pathos or Cuteness. Threshold 7; a 9 on any die also
    brings a phenomenon. Range: Pathos or Cuteness in squares. Duration: 1 round.
  ru: |
    В прятки с вами никто не хотел играть.

    Вы узнаёте, в какой стороне от вас каждое живое существо в пределах дальности, даже спрятавшееся за укрытием.

    Частичное действие: бросьте по d10 за единицу пси-рейтинга и прибавьте Пафос или Няшность. Порог 7; девятка на любом
    кубике вдобавок вызывает феномен. Дальность: Пафос или Няшность в клетках. Длительность: 1 раунд.
system:
  use: { threshold: 7, range: P, special: sense-presence }
