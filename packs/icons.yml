# Icons that belong to no entry. Each is written to icons/<group>/<id>.svg.

# Token markers. They are drawn very small, so each differs from the rest in outline, and from most in colour.
status:
  dazed: { icon: knocked-out-stars, tint: amber }
  bleeding: { icon: drop, tint: crimson }
  frightened: { icon: screaming, tint: violet }
  prone: { icon: falling, tint: brown }
  restrained: { icon: crossed-chains, tint: green }
  grabbed: { icon: grab, tint: rust }
  slowed: { icon: snail, tint: teal }
  taunted: { icon: shouting, tint: magenta }
  weakened: { icon: broken-shield, tint: steel }
  stunned: { icon: focused-lightning, tint: navy }
  burning: { icon: flame, tint: rust }
  critical: { icon: broken-heart, tint: crimson }
  dead: { icon: death-skull, tint: black }
  flying: { icon: feathered-wing, tint: navy }
  in-cover: { icon: brick-wall, tint: green }
  crouching: { icon: kneeling, tint: olive }
  peeking: { icon: semi-closed-eye, tint: teal }

action:
  check: { icon: d10, tint: steel }
  attack: { icon: crossed-swords, tint: steel }
  move: { icon: run, tint: steel }
  aim: { icon: bullseye, tint: steel }
  dodge: { icon: dodging, tint: steel }
  inspire: { icon: thumb-up, tint: steel }
  demoralize: { icon: thumb-down, tint: steel }
  hand-over: { icon: receive-money, tint: steel }
  catch: { icon: catch, tint: steel }
  draw: { icon: switch-weapon, tint: steel }
  stow: { icon: light-backpack, tint: steel }
  strap: { icon: belt, tint: steel }
  reload: { icon: reload-gun-barrel, tint: steel }
  use-item: { icon: button-finger, tint: steel }
  pick-up: { icon: card-pickup, tint: steel }
  drop: { icon: drop-weapon, tint: steel }
  toss: { icon: throwing-ball, tint: steel }
  take-cover: { icon: shield-impact, tint: steel }
  peek: { icon: periscope, tint: steel }
  stand-up: { icon: person, tint: steel }
  grab: { icon: grab, tint: steel }
  escape: { icon: breaking-chain, tint: steel }
  release: { icon: open-palm, tint: steel }
  shift: { icon: move, tint: steel }
  damage: { icon: sword-wound, tint: steel }
  afflict: { icon: poison-bottle, tint: steel }
  cure: { icon: health-normal, tint: steel }
  turn: { icon: hourglass, tint: steel }
  end-battle: { icon: checkered-flag, tint: steel }
  charge: { icon: charging-bull, tint: steel }
  trip: { icon: tripwire, tint: steel }
  exposed: { icon: cracked-shield, tint: steel }
  cast: { icon: magic-swirl, tint: steel }
  sustain: { icon: cycle, tint: steel }
  litany: { icon: prayer, tint: steel }
  steel-heart: { icon: locked-heart, tint: steel }
  board: { icon: entry-door, tint: steel }
  leave: { icon: exit-door, tint: steel }
  descend: { icon: plain-arrow, tint: steel }
  shove: { icon: push, tint: steel }
  mark: { icon: rune-stone, tint: steel }
  fear: { icon: terror, tint: steel }
  character: { icon: character, tint: steel }
  effect: { icon: aura, tint: steel }
