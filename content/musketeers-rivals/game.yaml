# An unofficial edition of a fan's retheme of Tales & Games: The Hare & the Tortoise,
# with pictures and words of its own. The rules are in rules.md.
format: 1
title: "The Musketeers: Rivals"
language: en

icons:                      # usable in any text, as <seal> or <athos>
  seal: art/seal.svg
  athos: art/emblem-athos.svg
  porthos: art/emblem-porthos.svg
  aramis: art/emblem-aramis.svg
  dartagnan: art/emblem-dartagnan.svg
  richelieu: art/emblem-richelieu.svg

tables: tables.yaml         # the characters and the points, each written once
links:
  character: characters     # so a layout can say ${character.steps}
components: components.yaml
checks: checks.yaml

styles: styles.yaml
layouts:
  # The pieces
  race-card: layouts/race-card.yaml
  race-back: layouts/race-back.yaml
  aid-round: layouts/aid-round.yaml
  aid-moves: layouts/aid-moves.yaml
  runner: layouts/runner.yaml
  marker: layouts/marker.yaml
  board: layouts/board.yaml
  box-front: layouts/box-front.yaml
  box-back: layouts/box-back.yaml
  box-side: layouts/box-side.yaml
  box-top: layouts/box-top.yaml
  # Parts that several of them use
  aid-frame: layouts/parts/aid-frame.yaml
  card-counts: layouts/parts/card-counts.yaml
  steps: layouts/parts/steps.yaml
  head: layouts/parts/head.yaml
  moving-table: layouts/parts/moving-table.yaml
  podium: layouts/parts/podium.yaml
  winners: layouts/parts/winners.yaml
  company: layouts/parts/company.yaml
  logo: layouts/parts/logo.yaml
  # Pictures for rules.md
  rules-banner: layouts/rules/banner.yaml
  rules-setup: layouts/rules/setup.yaml
  rules-table:
    - {use: moving-table, view: [162, 59]}
  rules-round: layouts/rules/round.yaml
  rules-lane: layouts/rules/lane.yaml

rulebook:
  color: "#1B2F5E"
  tint: "#FBF3DF"
