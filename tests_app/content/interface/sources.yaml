title: Sources
introduction: Every reference figure on this site, where it comes from, and the figures that cannot be given.
explanation:
  text: >-
    A figure has either a published source or a stated basis. There is no third kind. A figure that would be useful but
    has neither is recorded as a gap, with the reason.
  critical: true
more_in_english: The English page also lists the sources of the pages that are not translated.
