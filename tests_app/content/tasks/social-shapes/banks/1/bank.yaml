published_on: 2026-12-25
fingerprint: 510969234f5fd11bbae0c14564d78c9cedcbbc1820de82e8fd1adb542e7dc98d
note: The first version.
originality: >-
  The stories, animations, questions and options were written for this site by a language model. None is taken or adapted
  from a published test.
items:
- wdntmvnz
- wfgprnqt
- wwpnfpfd
- svwnbrgk
- nnhvdhjt
- tvjdnjkh
- bccjcvfk
- djxxdfkf
- xwpvfhsg
- kjmgnbxf
- zjvngjxr
- bhcccgmz
- tndswctr
- hmcnndhh
