id: LTKlOndpdFyKWqi7
identifier: ear-for-engines
type: talent
icon: spanner
name: { en: Ear for Engines, ru: Слух механика }
description:
  en: |
    You hear a bearing fail a week before it does.

    Talent: +1 to Technology.

    An example of our own: use it as it is, or as a pattern for yours.
  ru: |
    Вы слышите поломку подшипника за неделю до неё.

    Достоинство: +1 к технологике.

    Это наш собственный пример: берите как есть или как образец для своих.
system:
  skill: technology
  bonus: 1
