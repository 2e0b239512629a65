fingerprint: ba7514a3d2f9cb540f11c43ba6b3e6b48428188948d3652dc578ecb67acf9018
rounds: 1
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
  - {wdntmvnz: mjmf, wfgprnqt: pjmg, wwpnfpfd: pfzw, svwnbrgk: zswx, nnhvdhjt: sfvm, tvjdnjkh: xccq, bccjcvfk: zdjx,
    djxxdfkf: zzqc, xwpvfhsg: pwqw, kjmgnbxf: nqdl, zjvngjxr: ddwg, bhcccgmz: vjxz, tndswctr: tckv, hmcnndhh: hwkk}
  - {wdntmvnz: mjmf, wfgprnqt: pjmg, wwpnfpfd: pfzw, svwnbrgk: zswx, nnhvdhjt: jjwt, tvjdnjkh: xccq, bccjcvfk: kzhz,
    djxxdfkf: zzqc, xwpvfhsg: pwqw, kjmgnbxf: cqlc, zjvngjxr: ddwg, bhcccgmz: vjxz, tndswctr: tckv, hmcnndhh: hwkk}
  - {wdntmvnz: mjmf, wfgprnqt: pjmg, wwpnfpfd: xbxp, svwnbrgk: wqnh, nnhvdhjt: sfvm, tvjdnjkh: xccq, bccjcvfk: zdjx,
    djxxdfkf: zzqc, xwpvfhsg: pwqw, kjmgnbxf: nqdl, zjvngjxr: rpgc, bhcccgmz: vjxz, tndswctr: tckv, hmcnndhh: hwkk}
  - {wdntmvnz: vzsw, wfgprnqt: pjmg, wwpnfpfd: xbxp, svwnbrgk: wqnh, nnhvdhjt: jjwt, tvjdnjkh: xccq, bccjcvfk: qtcc,
    djxxdfkf: zpzv, xwpvfhsg: pwqw, kjmgnbxf: jpzp, zjvngjxr: ddwg, bhcccgmz: vjxz, tndswctr: jndq, hmcnndhh: hwkk}
  - {wdntmvnz: mjmf, wfgprnqt: cqxl, wwpnfpfd: xbxp, svwnbrgk: wqnh, nnhvdhjt: jjwt, tvjdnjkh: xccq, bccjcvfk: kzhz,
    djxxdfkf: zzqc, xwpvfhsg: pwqw, kjmgnbxf: cqlc, zjvngjxr: ddwg, bhcccgmz: vjxz, tndswctr: hvmr, hmcnndhh: hwkk}
