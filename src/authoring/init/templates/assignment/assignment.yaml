# yaml-language-server: $schema=.quadro/assignment.schema.json
# The students are samples. Replace their folders, roster.csv and submissions.csv with your own.
format: 1
title: Homework 1
timezone: __ZONE__
deadline: __DEADLINE__
roster: roster.csv
tasks:
  # Add `language: prolog` to ask for one language, and `partial: true` for partial credit.
  - { problem: problems/pair-sum, points: 10 }
