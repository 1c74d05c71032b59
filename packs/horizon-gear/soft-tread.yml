id: n1UnuDWzl3AWI1lT
identifier: soft-tread
type: talent
icon: footsteps
name: { en: Soft Tread, ru: Мягкая поступь }
description:
  en: |
    You grew up on a deck where the night shift slept.

    Talent: +1 to Infiltration.

    An example of our own: use it as it is, or as a pattern for yours.
  ru: |
    Вы выросли на палубе, где отсыпалась ночная смена.

    Достоинство: +1 к скрытности.

    Это наш собственный пример: берите как есть или как образец для своих.
system:
  skill: infiltration
  bonus: 1
