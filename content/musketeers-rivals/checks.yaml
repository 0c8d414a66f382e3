# `source` says where a figure comes from: stated by the published rules, deduced from them,
# or chosen for this edition where they are silent.

- name: 70 race cards
  of: race-cards
  count: 70
  source: stated
- name: Five characters
  of: race-cards
  distinct: {character: 5}
  source: stated
- name: 12 plain cards of each character
  of: race-cards
  where: {sealed: false}
  per: character
  count: 12
  source: stated
- name: 2 sealed cards of each character
  of: race-cards
  where: {sealed: true}
  per: character
  count: 2
  source: stated
- name: One back for all race cards
  of: race-cards
  same: back
  source: deduced
  note: Bets and hands are secret.
- name: Every card has its runner
  of: race-cards
  refers: {character: runners.character}
  source: deduced

- name: 5 runners, one for each character
  of: runners
  count: 5
  unique: character
  source: stated
  note: The published game has coloured markers.
- name: 1 start marker
  of: start-marker
  count: 1
  source: stated
- name: 1 board
  of: board
  count: 1
  source: stated
  note: Its 8 spaces and the podium's points are chosen.
- name: 5 player aids
  of: player-aids
  count: 5
  source: chosen
  note: One for each of up to 5 players.
- name: 1 box
  of: tuck-box
  count: 1
  source: chosen
