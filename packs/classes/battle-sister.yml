id: VQNJcYrxggg3TDa5
identifier: battle-sister
type: class
icon: nun-face
name: { en: Battle Sister, ru: Сестра Битвы }
description:
  en: |
    Descends from on high with good news and a bolter.

    Combat 4, Endurance 2, Pathos 4. 12 hits and 2 carrying slots.

    Abilities: Hatred (of mutants, meaning ponies), Furious Faith and Flight. Only you may use the hellgun and the
    Astartes bolter.
  ru: |
    Нисходит с небес с благой вестью и болтером.

    Бой 4, Выносливость 2, Пафос 4. 12 хитов и 2 ячейки снаряжения.

    Особые манёвры: «Ненависть» (к мутантам, то есть к пони), «Яростная вера» и «Полёт». Хэлган и болтер Астартес
    доступны только вам.
system:
  faction: ordo
  side: imperium
  stats: { combat: 4, endurance: 2, presence: 4 }
  grants: [hatred, furious-faith, flight]
  choice: []
  psy: 0
  powers: 0
  hates: pony
