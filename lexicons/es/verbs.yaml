# Spanish conjugation: the endings, and the verbs that no pattern covers.
# Six forms are yo, tú, él, nosotros, vosotros, ellos. Which verbs change their stem is in words.table.

endings:
  ar:
    present: o as a amos áis an
    subjunctive: e es e emos éis en
    imperfect: aba abas aba ábamos abais aban
    preterite: é aste ó amos asteis aron
    gerund: ando
    participle: ado
  er:
    present: o es e emos éis en
    subjunctive: a as a amos áis an
    imperfect: ía ías ía íamos íais ían
    preterite: í iste ió imos isteis ieron
    gerund: iendo
    participle: ido
  ir:
    present: o es e imos ís en
    subjunctive: a as a amos áis an
    imperfect: ía ías ía íamos íais ían
    preterite: í iste ió imos isteis ieron
    gerund: iendo
    participle: ido
  any:
    future: é ás á emos éis án
    conditional: ía ías ía íamos íais ían
    strong: e iste o imos isteis ieron
    past-subjunctive: ra ras ra ramos rais ran

# The last vowel of the stem, what it becomes under stress, and what it becomes before an ending with no stressed i.
stem changes:
  ie: [e, ie, e]
  ue: [o, ue, o]
  i: [e, i, i]
  ie-i: [e, ie, i]
  ue-u: [o, ue, u]
  í: [i, í, i]
  ú: [u, ú, u]
  i-ie: [i, ie, i]
  u-ue: [u, ue, u]

# A verb that ends in one of these may follow it. `first` is the stem of the first person and of the subjunctive,
# `strong` that of a preterite that is stressed on its stem, and `later` that of the future and conditional.
irregular:
  tener: {change: ie, first: teng, strong: tuv, later: tendr, imperative: ten}
  venir: {change: ie-i, first: veng, strong: vin, later: vendr, imperative: ven}
  poner: {first: pong, strong: pus, later: pondr, imperative: pon, participle: puesto}
  hacer: {first: hag, strong: hic, later: har, imperative: haz, participle: hecho}
  facer: {first: fag, strong: fic, later: far, imperative: faz, participle: fecho}
  decir: {change: i, first: dig, strong: dij, later: dir, imperative: di, participle: dicho}
  edecir: {change: i, first: edig, strong: edij, participle: edicho}
  adecir: {change: i, first: adig, strong: adij, later: adir, participle: adicho}
  ndecir: {change: i, first: ndig, strong: ndij}
  ldecir: {change: i, first: ldig, strong: ldij}
  ducir: {strong: duj}
  traer: {first: traig, strong: traj}
  caer: {first: caig}
  salir: {first: salg, later: saldr, imperative: sal}
  valer: {first: valg, later: valdr}
  asir: {first: asg}
  oír: {first: oig, present: oigo oyes oye oímos oís oyen}
  andar: {strong: anduv}
  poder: {change: ue, strong: pud, later: podr, gerund: pudiendo}
  querer: {change: ie, strong: quis, later: querr}
  caber: {first: quep, strong: cup, later: cabr}
  saber: {first: sep, strong: sup, later: sabr, present: sé sabes sabe sabemos sabéis saben}
  haber: {first: hay, strong: hub, later: habr, present: he has ha hemos habéis han, imperative: he}
  estar: {strong: estuv, present: estoy estás está estamos estáis están, subjunctive: esté estés esté estemos estéis estén}
  dar:
    present: doy das da damos dais dan
    subjunctive: dé des dé demos deis den
    preterite: di diste dio dimos disteis dieron
  ver:
    first: ve
    present: veo ves ve vemos veis ven
    imperfect: veía veías veía veíamos veíais veían
    preterite: vi viste vio vimos visteis vieron
    participle: visto
  ever:
    first: eve
    present: eveo evés evé evemos evéis evén
    imperfect: eveía eveías eveía eveíamos eveíais eveían
    participle: evisto
  ser:
    first: se
    present: soy eres es somos sois son
    imperfect: era eras era éramos erais eran
    preterite: fui fuiste fue fuimos fuisteis fueron
    imperative: sé
  ir:
    first: vay
    present: voy vas va vamos vais van
    imperfect: iba ibas iba íbamos ibais iban
    preterite: fui fuiste fue fuimos fuisteis fueron
    gerund: yendo
    imperative: ve
  eír:
    present: ío íes íe eímos eís íen
    subjunctive: ía ías ía iamos iáis ían
    preterite: eí eíste ió eímos eísteis ieron
    gerund: iendo
  oler: {present: huelo hueles huele olemos oléis huelen, subjunctive: huela huelas huela olamos oláis huelan}
  errar: {present: yerro yerras yerra erramos erráis yerran, subjunctive: yerre yerres yerre erremos erréis yerren}
  cocer: {change: ue, present: cuezo cueces cuece cocemos cocéis cuecen, subjunctive: cueza cuezas cueza cozamos cozáis cuezan}
  mecer: {first: mez}
  olver: {change: ue, participle: uelto}
  morir: {change: ue-u, participle: muerto}
  abrir: {participle: abierto}
  cubrir: {participle: cubierto}
  scribir: {participle: scrito}
  romper: {participle: roto}
  imprimir: {participle: impreso}
  pudrir: {participle: podrido}
