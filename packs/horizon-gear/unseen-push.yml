id: qoFgOrICh8bhdtwy
identifier: unseen-push
type: mystic
icon: psychic-waves
name: { en: Unseen Push, ru: Незримый толчок }
description:
  en: |
    The cup slides off the table, and everyone blames the engines.

    Mystic power: spend 3 AP and roll Mystic Powers, which you must have at 1 or more. The GM gains 1 Darkness Point
    either way. On a success you nudge a small thing in sight, such as a switch or a key. It does no damage; the GM
    tells what follows.

    An example of our own: use it as it is, or as a pattern for yours.
  ru: |
    Чашка съезжает со стола, и все грешат на двигатели.

    Мистическая практика: потратьте 3 ОД и проверьте психомистицизм (навык нужен хотя бы на 1). При любом исходе мастер
    получает 1 пункт тьмы. При успехе вы сдвигаете мелкий предмет на виду, скажем тумблер или ключ. Урона это не
    наносит; последствия описывает мастер.

    Это наш собственный пример: берите как есть или как образец для своих.
system:
  darkness: 1
