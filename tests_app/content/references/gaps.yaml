social-shapes-range:
  wanted: How other people score on these clips
  reason: >-
    The clips were made for this site and have not been studied in people. Scores from published tests belong to other
    clips.
  instead: Your raw score, beside what guessing would give.
reaction-browser-range:
  wanted: The range of reaction times and spreads in a browser
  reason: No such range was confirmed in a published source, and each device adds a delay of its own.
  instead: Your own times, beside a laboratory mean and the extra time of web tasks, each with its source.
attention-error-range:
  wanted: How many errors other people make
  reason: >-
    No range for healthy adults was confirmed in a published source. Errors also trade against speed, and the tables of
    commercial tests belong to their publishers.
  instead: Your own counts, beside your speed and how both moved across the run.
rhythm-offset:
  wanted: How early or late other people tap
  reason: A browser's delays in playing a click and in sensing a tap are unknown, so offsets cannot be compared.
  instead: The spread of your taps, which a constant delay cannot change.
four-mountains-range:
  wanted: How other people score on these landscapes
  reason: >-
    Difficulty depends on how the wrong pictures are made, so no published score carries over. These landscapes have not
    been studied in people.
  instead: Your raw score, beside what guessing would give.
