title: Principles
introduction: What this site promises, and why.

measure_heading: A rating is not a measurement
measure_body: |
  Being asked how well you concentrate is one thing. Being given something to concentrate on is another. The first
  records your opinion of yourself, which moves with your mood, your memory and what you have just read. The second
  records something that you did.

  The tests here give you a task and count what happens. Where only you can know the answer, such as how a sound makes
  you feel, a page may ask you to rate it. That page then calls itself a questionnaire.

label_heading: A label would mostly be wrong
label_body:
  critical: true
  text: |
    Few people pick a test at random. Many come because they already suspect the answer, and that changes how they work
    and how they read the result. Meanwhile a low score has many ordinary causes: a bad night, a small screen, a second
    language, a misread instruction. These are far more common than any condition, and a short test cannot tell them
    apart. A page that handed out labels would mostly be wrong, and it would be believed by the people most worried.

    So a result says what you did, and never what you have. No test here is a clinical assessment, and none can
    establish a condition or rule one out. If something troubles you in daily life, that is reason enough to talk to a
    qualified professional, whatever your score.

norms_heading: Borrowed norms give false percentiles
norms_body:
  critical: true
  text: |
    Published norms are usually collected by an examiner, in a quiet room, with particular items and a chosen sample of
    people. You have other items, your own device and nobody watching. Looking your score up in such a table would give
    a number that seems exact and is false.

    So this site gives no percentile and no IQ. You get your raw score. Beside it stands a figure for orientation, with
    who was measured and how, or a plain statement that there is none.

figures_heading: No figure without its source
figures_body: |
  A reference figure here comes from a publication that is cited in full on the same page, or it has a stated basis,
  such as the arithmetic of guessing. The database that the site is built from refuses a figure that has neither. When a
  figure would be useful and no sound one exists, the page records that gap and its reason.

items_heading: Items that circulate stop measuring
items_body:
  critical: true
  text: |
    Once a question and its answer have been passed around, it measures who has seen it. Copying a published test would
    spoil that test for the people who need it, and would tell you little. Every item here was written or generated for
    this site. Where a page names someone else's test, there is no affiliation, and the scores are not comparable.

    The same holds for these items: your first run is the one that means most. And because your browser does the
    scoring, the answers are inside the page, where anyone determined can read them. Do not use these tests to select or
    grade people.

key_heading: The key never moves
key_body: |
  Once a set of items is published, its wording, pictures, order and answers are locked. A correction becomes a new
  version with a new fingerprint, and no translation can change which answer counts. Each result comes with a link that
  rebuilds the same run in any language. If the test has changed since, the page says so before you start.

timing_heading: Timers mistime what you see
timing_body: |
  A timer tells a page when it asked for a picture, not when the picture appeared. Even a frame callback runs before its
  frame is painted. A clock started at either moment starts too early, by an amount that varies. So a timed trial here
  begins at the frame that painted the stimulus, and ends at the time that the browser stamped on your key press or
  touch. A trial during which the tab was hidden is void, and the result says how many were dropped and why.

  Screens and keyboards still add delays that no page can see. Browsers overestimate response times, as
  {source:pronk-2020} measured, while a constant delay drops out of a difference between two conditions, as
  {source:bridges-2020} point out. A page that prints milliseconds says so, and leads with such a difference where there
  is one.

privacy_heading: Nothing leaves the tab
privacy_body:
  critical: true
  text: |
    There is no account, cookie or analytics, and nothing is loaded from anyone else. A test loads everything before you
    press Start, and then tells your browser to refuse any further request. You can check this: turn the network off and
    take the test. Your browser keeps a copy of the pages that you visit so that they open offline, but never your
    answers.

    This promise covers this site only. It cannot cover browser extensions, a proxy or network that watches your traffic,
    or the device itself. And as with any site, the server that sends you a page can see that you asked for it.
