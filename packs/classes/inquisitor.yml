id: PDwRM1Quj62uVYl8
identifier: inquisitor
type: class
icon: cowled
name: { en: Inquisitor, ru: Инквизитор }
description:
  en: |
    The verdict is ready. He has only come to fill in the name.

    Combat 4, Endurance 3, Pathos 3. 13 hits and 3 carrying slots.

    Abilities: Hatred (of witches, meaning the whole fairy faction) and Interrogation. Psy rating 1, with one power of
    your choice.
  ru: |
    Приговор уже готов, осталось вписать имя.

    Бой 4, Выносливость 3, Пафос 3. 13 хитов и 3 ячейки снаряжения.

    Особые манёвры: «Ненависть» (к ведьмам, то есть ко всей фракции фей) и «Допрос». Пси-рейтинг 1 и одна психосила на
    выбор.
system:
  faction: ordo
  side: imperium
  stats: { combat: 4, endurance: 3, presence: 3 }
  grants: [hatred, interrogation]
  choice: []
  psy: 1
  powers: 1
  hates: fairy
