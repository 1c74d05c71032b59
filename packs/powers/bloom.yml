id: Anjca0sUE43VLftG
identifier: bloom
type: power
icon: vine-flower
name: { en: Bloom, ru: Цветение }
description:
  en: |
    Landscape gardening as an act of war.

    Pick a square. After 1 round it either holds bushes, which are cover of rating 2, or a shrub that leaves the foe
    standing there restrained. The shrub has 10 hits and Endurance 2, and cannot hold a vehicle. Wither ends this
    power.

    Equestria only. Half action: roll a d10 for each point of psy rating and add Cuteness. Threshold 6; a 9 on any die
    also brings a phenomenon. Range: Cuteness in squares. Duration: until destroyed.
  ru: |
    Ландшафтный дизайн как вид боевых действий.

    Выберите клетку. Через 1 раунд на ней вырастают либо кусты (укрытие с поглощением 2), либо заросли, которые
    опутывают стоящего там врага. У зарослей 10 хитов и Выносливость 2; технику они не удержат. «Увядание» отменяет
    эту силу.

    Только для Эквестрии. Частичное действие: бросьте по d10 за единицу пси-рейтинга и прибавьте Няшность. Порог 6;
    девятка на любом кубике вдобавок вызывает феномен. Дальность: Няшность в клетках. Длительность: пока не уничтожат.
system:
  use: { threshold: 6, side: equestria, target: enemy, range: P, special: bloom }
