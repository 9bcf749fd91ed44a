# yaml-language-server: $schema=.quadro/contest.schema.json
format: 1
title: Practice round
rules: icpc
# The minute in which this file was made, so that the round can be tried at once. Set your own.
start: __START__
duration: 4h
freeze: 1h
penalty: 20m
problems: { A: problems/pair-sum }
# The teams are samples. Their folders and submissions.csv are for `judge grade`, not a live round.
teams:
  - { id: sample-right, name: Sample team that is right }
  - { id: sample-wrong, name: Sample team that is wrong }
