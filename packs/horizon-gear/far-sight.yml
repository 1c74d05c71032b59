id: Zs0BfDHQ9Q82x0ch
identifier: far-sight
type: mystic
icon: all-seeing-eye
name: { en: Far Sight, ru: Дальний взор }
description:
  en: |
    You close your eyes here and open them somewhere else.

    Mystic power: spend 3 AP and roll Mystic Powers, which you must have at 1 or more. The GM gains 1 Darkness Point
    either way. On a success you glimpse a place where you have been, as it is now. The GM tells what you see.

    An example of our own: use it as it is, or as a pattern for yours.
  ru: |
    Вы закрываете глаза здесь, а открываете где-то ещё.

    Мистическая практика: потратьте 3 ОД и проверьте психомистицизм (навык нужен хотя бы на 1). При любом исходе мастер
    получает 1 пункт тьмы. При успехе вы мельком видите, что сейчас творится в месте, где вы бывали. Увиденное
    описывает мастер.

    Это наш собственный пример: берите как есть или как образец для своих.
system:
  darkness: 1
