fingerprint: 510969234f5fd11bbae0c14564d78c9cedcbbc1820de82e8fd1adb542e7dc98d
rounds: 2
answers:
  stimulus:
  - {wdntmvnz: bmhf, wfgprnqt: gpxt, wwpnfpfd: xbxp, svwnbrgk: vdhr, nnhvdhjt: jjwt, tvjdnjkh: xccq, bccjcvfk: qtcc,
    djxxdfkf: klqx, xwpvfhsg: ncmc, kjmgnbxf: jpzp, zjvngjxr: rpgc, bhcccgmz: sfbn, tndswctr: hvmr, hmcnndhh: bxvl}
  - {wdntmvnz: bmhf, wfgprnqt: gpxt, wwpnfpfd: xbxp, svwnbrgk: vdhr, nnhvdhjt: jjwt, tvjdnjkh: xccq, bccjcvfk: qtcc,
    djxxdfkf: klqx, xwpvfhsg: ncmc, kjmgnbxf: jpzp, zjvngjxr: rpgc, bhcccgmz: sfbn, tndswctr: hvmr, hmcnndhh: bxvl}
  - {wdntmvnz: bmhf, wfgprnqt: gpxt, wwpnfpfd: xbxp, svwnbrgk: vdhr, nnhvdhjt: jjwt, tvjdnjkh: xccq, bccjcvfk: qtcc,
    djxxdfkf: klqx, xwpvfhsg: ncmc, kjmgnbxf: jpzp, zjvngjxr: rpgc, bhcccgmz: sfbn, tndswctr: hvmr, hmcnndhh: bxvl}
  - {wdntmvnz: bmhf, wfgprnqt: gpxt, wwpnfpfd: xbxp, svwnbrgk: vdhr, nnhvdhjt: jjwt, tvjdnjkh: xccq, bccjcvfk: qtcc,
    djxxdfkf: klqx, xwpvfhsg: ncmc, kjmgnbxf: jpzp, zjvngjxr: rpgc, bhcccgmz: sfbn, tndswctr: hvmr, hmcnndhh: bxvl}
  - {wdntmvnz: bmhf, wfgprnqt: gpxt, wwpnfpfd: xbxp, svwnbrgk: vdhr, nnhvdhjt: jjwt, tvjdnjkh: xccq, bccjcvfk: qtcc,
    djxxdfkf: klqx, xwpvfhsg: ncmc, kjmgnbxf: jpzp, zjvngjxr: rpgc, bhcccgmz: sfbn, tndswctr: hvmr, hmcnndhh: bxvl}
  text:
  - {wdntmvnz: mjmf, wfgprnqt: pjmg, wwpnfpfd: xbxp, svwnbrgk: wqnh, nnhvdhjt: jjwt, tvjdnjkh: xccq, bccjcvfk: zdjx,
    djxxdfkf: zzqc, xwpvfhsg: pwqw, kjmgnbxf: cqlc, zjvngjxr: ddwg, bhcccgmz: sfbn, tndswctr: tckv, hmcnndhh: pgmb}
  - {wdntmvnz: vzsw, wfgprnqt: sbkx, wwpnfpfd: pfzw, svwnbrgk: zswx, nnhvdhjt: jjwt, tvjdnjkh: xccq, bccjcvfk: kzhz,
    djxxdfkf: klqx, xwpvfhsg: pwqw, kjmgnbxf: qtcf, zjvngjxr: ddwg, bhcccgmz: sfbn, tndswctr: hvmr, hmcnndhh: hwkk}
  - {wdntmvnz: mjmf, wfgprnqt: pjmg, wwpnfpfd: pfzw, svwnbrgk: wqnh, nnhvdhjt: sfvm, tvjdnjkh: xccq, bccjcvfk: kzhz,
    djxxdfkf: klqx, xwpvfhsg: pwqw, kjmgnbxf: cqlc, zjvngjxr: ddwg, bhcccgmz: sfbn, tndswctr: hxwk, hmcnndhh: hwkk}
  - {wdntmvnz: vzsw, wfgprnqt: pjmg, wwpnfpfd: xbxp, svwnbrgk: wqnh, nnhvdhjt: jjwt, tvjdnjkh: xccq, bccjcvfk: kzhz,
    djxxdfkf: zzqc, xwpvfhsg: pwqw, kjmgnbxf: qtcf, zjvngjxr: rpgc, bhcccgmz: sfbn, tndswctr: jndq, hmcnndhh: hwkk}
  - {wdntmvnz: vzsw, wfgprnqt: cqxl, wwpnfpfd: xbxp, svwnbrgk: wqnh, nnhvdhjt: sfvm, tvjdnjkh: xccq, bccjcvfk: qsnd,
    djxxdfkf: zzqc, xwpvfhsg: pwqw, kjmgnbxf: qtcf, zjvngjxr: ddwg, bhcccgmz: vjxz, tndswctr: hvmr, hmcnndhh: hwkk}
