social-shapes-range:
  wanted: How other people score on these clips
  reason: >-
    The clips were made for this site and have not been studied in people. Scores from published tests belong to other
    clips.
  instead: Your raw score, beside what guessing would give.
