title: Les essais
place: Labo d'essais
intro: >-
  Le labo est blanc, silencieux et rangé par ordre de taille. Serge aussi, à peu de chose près.
  Aucune pièce ne passe sans son accord, et un joystick qui casse en plein saut serait fatal à
  Théo. Ben, qui a juré de ne pas blaguer, doit découvrir quels tests de qualité attendent la
  coque.
outro:
  - if: plastic == rubber
    text: >-
      Serge lâche la coque de 1 mètre. Elle remonte à 80 centimètres, sort par la porte et revient
      avec un monsieur des expéditions. Serge écrit longtemps. Sur le téléphone, les oies ont
      démasqué Théo.
  - if: plastic == brittle
    text: >-
      Serge lâche la coque de 1 mètre. Elle fait un petit bruit coûteux. Il scotche les morceaux,
      bien parallèles, et observe 3 secondes de silence. Sur le téléphone, les oies ont démasqué
      Théo.
  - if: press != seven or heat != right
    text: >-
      Serge mesure, scrute, et fait venir un formulaire plus long. Il photographie la coque sous
      six angles, pour son exposé intitulé « Jamais ça ». Sur le téléphone, les oies ont démasqué
      Théo.
  - >-
    Serge mesure, scrute et laisse tomber. Une coque de rechange est refusée pour un creux que
    lui seul peut voir. La meilleure rebondit, tournoie et s'immobilise, intacte.
    « Acceptable », dit Serge, qui doit s'asseoir un instant. Sur le téléphone, les oies ont
    démasqué Théo.
part:
  - if: press != seven or heat != right or plastic != abs
    text: Essai raté
  - Rapport d'essais
replies:
  greet:
    - Bonjour. Je suis Serge. Vous êtes {player}, 1,68 mètre, et appuyé sur ma paillasse.
    - Serge, laboratoire d'essais. On me dit que vous êtes le comique du groupe. Il me faudra des preuves.
    - Entrez, {player}, et fermez la porte. Vous avez fait monter la température de 0,2 degré.
    - Bonjour. Je suis Serge.
  quit:
    - Début des essais dans 10 secondes. Reculez de 1,5 mètre. Au revoir.
    - Au revoir, {player}. Je vais maintenant faire tomber votre joystick, à titre professionnel.
    - Laissez-moi les coques. Parallèlement au bord, je vous prie. Au revoir.
    - Au revoir, {player}. Je rédige le rapport.
  help_done:
    - Vous avez 100 % du nécessaire. Vous pouvez dire au revoir.
    - if: said(ask(defect)) and not asked(defect.right)
      text: "Un indice : une retassure est un creux, et ceci n'en est pas un. Vous pouvez aussi dire au revoir."
goals:
  quality_tests:
    title: Connaître les tests
    topic: les tests de qualité
    hints:
      - Demandez-moi quels tests la coque doit réussir.
      - Vous ignorez encore comment on contrôle une pièce, et une question y remédierait.
      - "La question correcte est : « Comment testez-vous la qualité ? »"
    replies:
      - "Trois tests. Un : je mesure au pied à coulisse, à 0,1 millimètre près. Deux : je cherche les retassures, qui sont des creux, et les bavures, qui sont des fuites. Trois : chute de 1 mètre. Je n'y prends aucun plaisir. Ou peu."
      - Primo, pied à coulisse, car l'ABS rétrécit d'environ 0,5 % en refroidissant. Secundo, recherche des retassures, ou creux, et des bavures, fines franges au plan de joint. Tertio, essai de chute à 1 mètre. Pas 99 centimètres.
      - "Je la mesure au pied à coulisse : 120 millimètres, plus ou moins 0,1. Je traque les retassures, où le plastique épais s'est affaissé, et les bavures, où il s'est échappé. Puis un essai de chute, de 1 mètre. Il simule une défaite."
      - Il y a trois tests. Je mesure la coque au pied à coulisse. Je cherche les retassures, qui sont des creux, et les bavures, qui sont des fuites. Puis je la lâche de 1 mètre.
    brief:
      - "Je la mesure, je cherche les défauts, je la lâche de 1 mètre."
    again:
      - "Inchangé : pied à coulisse, recherche des retassures et des bavures, chute de 1 mètre."
    more:
      - Deux pièces ne sont jamais identiques. L'écart permis est la tolérance. Ici, environ l'épaisseur d'un cheveu.
      - Je mesure à 23 degrés, car le plastique chaud est plus grand. D'où la porte fermée.
    examples:
      - Quels tests le joystick doit-il passer ?
      - comment vous le testez
      - tests qualité
      - vous pouvez vérifier notre joystick
      - elle est assez bien notre pièce ?
      - vous faites koi comme tests
      - comment on sait si c bon
      - faut faire tester cette coque
      - les tests
      - vous cherchez quoi sur une pièce
      - controle qualiter
      - vous tapez dessus pour voir si ça casse ?
      - comment tu verifies la qualité
      - ça va passer ?
      - c assez solide ?
      - il faut que je sache quels contrôles elle subit
      - testez ça svp
      - vous cherchez quels défauts
      - comment vous la mesurez
      - c quoi le test de chute
      - parlez moi des essais
      - tu peux inspecter ça
      - elle a des defauts ?
      - comment être sûr qu'elle va pas péter
      - c'est quoi les contrôles
      - TESTEZ LA
      - on vient pour l'inspection
      - elle est aux normes ?
      - le crash test
      - ça sert a quoi le pied à coulisse
      - c quoi l'exam pour cette petite coque mdr
      - pourriez-vous valider notre coque
      - comment les pièces sont vérifiées
      - ya quoi comme tets
      - jme demandais comment on voit qu'elle est conforme
      - vous allez lui faire quoi a notre manette
      - comment vous voyez un défaut
      - comment on distingue une bonne pièce d'une mauvaise
      - elle va survivre à une chute ?
      - vous faites quoi pour être sûr que ça marche
      - elle a les bonnes dimensions ?
      - il se passe quoi dans ce labo
      - on sait comment qu'elle respecte les normes
      - vous allez pas la contrôler ?
      - elle passe quelles épreuves
      - la qualité est contrôlée comment
      - vous les testez toutes ?
      - ils servent à quoi ces instruments
  job:
    title: Le métier de Serge
    topic: mon métier
    replies:
      - Je suis technicien qualité. Je prélève des pièces sur chaque presse, je consigne les résultats et je remonte à la cause de chaque défaut. Depuis 17 ans, 4 mois et 2 jours. Environ.
      - Technicien qualité. Je prélève 5 pièces par presse et par heure, et je trace des courbes. Si elles dérivent, je trouve la cause avant les rebuts. On me paie pour avoir raison. Je le ferais gratuitement.
      - Mon titre est technicien qualité. Je contrôle des échantillons, je tiens des registres et je traque les causes des défauts. Cela exige un diplôme technique, de la patience et le goût de déjeuner seul.
      - Je suis technicien qualité. Je prélève des pièces sur les presses, je les mesure et je consigne les résultats. Si l'une est mauvaise, j'en cherche la cause, pour que cela cesse.
    brief:
      - Technicien qualité. Je contrôle les pièces.
    again:
      - Technicien qualité. Je le suis resté pendant toute cette conversation.
    more:
      - Pour trouver une cause, je demande « pourquoi ? » cinq fois de suite. Les petits enfants le font gratuitement.
    examples:
      - Quel est votre métier ?
      - vous faites quoi
      - c koi ton taf
      - métier
      - parlez moi de votre travail
      - c'est quoi votre rôle
      - ça fait quoi un technicien qualité
      - vous etes scientifique ou quoi
      - tu fais quoi dans la vie
      - vous aimez votre boulot
      - racontez votre journée
      - c quoi l'intitulé de votre poste
      - vous bossez ici depuis quand
      - j'aimerais connaître votre profession
      - ton metié
      - on vous paye vraiment pour faire tomber des trucs
      - vous êtes responsable de quoi
      - t ki et tu fais koi
      - c marrant comme job ?
      - c comment de bosser dans un labo
      - comment on devient technicien
      - votre fonction ?
      - c'est quoi vos missions
      - tu sers a quoi ici serge
      - VOUS FAITES QUOI DE VOS JOURNÉES
      - jme demande quelle est votre carrière
      - tu bosses comme quoi
      - expliquez votre poste
      - pourquoi avoir choisi ce métier
      - tu t'ennuies pas au taff
      - en quoi consiste ton travail
      - vous vous occupez de quoi
      - kes tu fais ici
      - faut quoi pour faire votre métier
      - jveux en savoir plus sur ton boulot
      - votre job dans l'usine
      - vous passez vos journées à quoi
      - vous êtes dans quelle branche
      - ça ressemble à quoi votre quotidien
      - tu gagnes ta vie comment
      - t'es une sorte d'ingénieur ?
      - c'est quoi votre spécialité
      - c'est quoi au juste un technicien qualité
      - on vous paie pour quoi
      - je sais pas trop ce que vous faites
      - c'est vous le testeur ?
questions:
  defect:
    does: demander le nom d'un défaut
    asks:
      - À vous d'être testé. Cette vieille pièce a une frange, là où le plastique a fui. Bavure ou retassure ?
    answers:
      right:
        does: donne la bonne réponse
        examples: [bavure, une bavure, c'est une bavure, des bavures, le premier]
      wrong:
        does: donne une autre réponse
        examples: [retassure, une retassure, c'est une retassure, un creux, le deuxième, je sais pas, aucune idée]
acts:
  approve:
    does: accepter une bonne coque
    replies:
      - "J'ai examiné votre coque : ABS, {colour}, 120,02 millimètres. Elle est conforme. J'ai regardé deux fois."
  reject:
    does: refuser une mauvaise coque, et dire pourquoi
    replies:
      - if: plastic == rubber
        text: Votre coque est en TPE. Mon pied à coulisse s'y est enfoncé. Elle est non conforme, et vaguement comique.
      - if: plastic == brittle
        text: Votre coque est en polystyrène. Elle réussira l'essai de chute pendant 99 centimètres. Non conforme.
      - if: plastic == abs and heat == cold
        text: "Il manque 31 millimètres à votre coque. Pièce incomplète : quelqu'un a écrit 170 degrés. Non conforme."
      - if: plastic == abs and heat == hot
        text: Votre coque est brûlée. Quelqu'un a écrit 320 degrés. Elle est non conforme, et j'en ai le goût en bouche.
      - if: plastic == abs and heat == right and press == small
        text: Votre coque porte une jupe. La presse 2 n'a pas tenu le moule fermé. Non conforme.
      - if: plastic == abs and heat == right and press == giant
        text: Votre coque a des traînées brunes. Le plastique a trop attendu dans la presse 20. Non conforme.
      - Votre coque est non conforme.
    more:
      - "La bonne recette est : ABS, presse 7, 230 degrés. Il existe un remède. Il figure sur le formulaire suivant."
  praise:
    does: saluer la bonne réponse
    replies:
      - Bavure. Exact. Vous êtes conforme, {player}. Je ne l'avais pas prévu.
  nudge:
    does: mettre sur la voie
    replies:
      - Non. Une retassure rentre. Ceci dépasse. Il vous reste 1 possibilité.
      - Le mot a 6 lettres, et commence comme « bave ».
topics:
  shell_verdict:
    title: le verdict sur votre coque
    examples: [alors elle est reçue, c quoi le verdict, la nôtre est bonne du coup, "on a raté ?", on a eu quel résultat]
    replies:
      - Je ne rends aucun verdict avant d'avoir exposé les tests. Demandez-les-moi.
      - if: said(approve)
        text: Elle est conforme. Reste la chute officielle, où je compte m'ennuyer.
      - if: said(reject)
        text: Elle est recalée. Il existe un remède, dont nous parlerons après la chute.
  failing_the_tests:
    title: ce qui arrive en cas d'échec
    examples: [il se passe quoi si elle rate, et si la nôtre passe pas, faut tout refaire si c nul, c game over si on échoue, et si elle casse en tombant, et si elle se fend en tombant, imaginons qu'elle casse à l'essai]
    replies: ["Je trouve la cause, et je propose de la remouler. Ici, l'échec est autorisé. C'est pourquoi on le pratique ici."]
  tests_duration:
    title: la durée des tests
    examples: [ça dure combien de temps les tests, ça va prendre des plombes, y en a pour longtemps, combien de minutes pour tester, c rapide les essais]
    replies: ["4 minutes et 20 secondes. La chute en occupe 0,45. Le reste est surtout de l'écriture."]
  doing_the_drop:
    title: qui peut lâcher la coque
    examples: [je peux faire le test de chute, laissez moi la lâcher, "c moi qui la fais tomber ?", jveux la lancer, je peux essayer de tester, c moi qui la fais tomber, je peux essayer de la lâcher, je peux faire le test de chute moi-même, c moi qui la lâche]
    replies: ["Non. Vous la lâcheriez d'environ 1 mètre, et je la lâche de 1 mètre. Vous pouvez faire le décompte."]
  watching_the_drop:
    title: le droit de regarder les tests
    examples: [je peux regarder le test, on peut rester voir la chute, jveux la voir tomber, j'ai le droit d'assister aux essais, je peux regarder quand vous mesurez]
    replies: ["Oui, à 1,5 mètre. Veuillez respirer dans une autre direction."]
  higher_drop:
    title: les chutes de plus haut
    examples: [pourquoi pas de plus haut, et de 10 mètres, elle survivrait du toit, essayez 2 mètres, et si elle tombe dans l'escalier]
    replies: ["D'assez haut, tout casse, ce qui n'apprend rien. Je teste ce qui lui arrivera vraiment, et l'on joue peu sur les toits."]
  drop_floor:
    title: le sol de l'essai de chute
    examples: [elle tombe sur quoi, vous la lâchez sur du béton, y a un tapis dessous, pourquoi pas sur un coussin, il est dur le sol]
    replies: ["Sur une plaque d'acier, posée sur du béton. Un tapis la flatterait."]
  drop_speed:
    title: la vitesse de la chute
    examples: [elle tombe à quelle vitesse, elle touche le sol à combien, "le choc est fort ?", c rapide la chute, elle arrive vite par terre]
    replies: ["Elle arrive à 4,4 mètres par seconde, soit 16 kilomètres-heure. Un vélo, rencontrant un mur."]
  drop_count:
    title: le nombre de chutes
    examples: [vous la lâchez combien de fois, "une seule chute ?", vous recommencez plein de fois, une fois ça suffit, elle a droit à combien de chutes]
    replies: ["La vôtre tombe 1 fois. Les coques de rechange tombent 6 fois, une par face. Elles sont là pour cela."]
  enjoying_the_drop:
    title: mon goût pour les chutes
    examples: [vous adorez faire tomber des trucs, vous aimez lâcher les pièces, avouez c drôle la chute, comment ça ou peu, c quoi votre test préféré]
    replies: [La chute est mon essai préféré. Mon pouls passe de 62 à 64. Je compte consulter.]
  simulates_losing:
    title: la défaite simulée
    examples: [comment ça simuler une défaite, c pour les rage quit, vous testez les joueurs énervés, pourquoi une défaite, et si on le jette quand on perd]
    replies: [Un joueur qui perd tend à lâcher brusquement son joystick. Je couvre la chute. Le lancer est un défaut du joueur.]
  hardest_test:
    title: le test le plus redouté
    examples: [c quoi le test le plus dur, elles ratent surtout quoi, quel défaut est le plus courant, quel test compte le plus, lequel est le pire]
    replies: ["L'examen visuel en refuse le plus. La chute en refuse le moins, mais le plus bruyamment."]
  only_three_tests:
    title: pourquoi il y a trois tests
    examples: [pourquoi seulement trois tests, 3 tests ça suffit, y a d'autres tests, pourquoi trois, "pas plus de tests que ça ?"]
    replies: ["Taille, surface, solidité : une coque n'a pas d'autre devoir. Une pièce de voiture subit 60 tests. J'y pense souvent."]
  spare_two_hundredths:
    title: les 0,02 millimètre de trop
    examples: ["pourquoi 120,02", donc elle est trop grande, "c grave 0,02 de trop", ça devrait pas faire 120 pile, "les 0,02 en plus ça compte"]
    replies: ["De 119,9 à 120,1, tout est conforme. 0,02 de trop, c'est un tiers de cheveu. Je peux le supporter, avec effort."]
  looking_twice:
    title: mon double contrôle
    examples: [pourquoi regarder deux fois, vous revérifiez toujours, "une fois suffisait pas ?", pourquoi recontrôler, vous mesurez tout en double]
    replies: ["Une fois, c'est une anecdote. Deux fois, c'est une donnée."]
  old_fringed_part:
    title: la vieille pièce
    examples: [c quoi cette vieille pièce, elle vient d'où la vieille pièce, pourquoi vous la gardez celle-là, c à nous ce vieux truc, ça devait être quoi]
    replies: ["Un couvercle de boîte à goûter, de 2011. Il me sert à examiner les visiteurs. 340 contrôles ratés, et pas une plainte."]
  holding_old_part:
    title: le droit d'examiner la vieille pièce
    examples: [je peux tenir la vieille pièce, faites voir de plus près, je peux toucher la frange, montrez moi la frange, passez la que je regarde]
    replies: ["Oui, celle-ci ne peut plus empirer. Tenez-la par le milieu, le bord coupe."]
  fringe_meaning:
    title: ce que j'appelle une frange
    examples: [c quoi une frange, "une frange comme les cheveux ?", vous entendez quoi par frange, elle ressemble à quoi la frange, elle est fine comment la frange]
    replies: ["Un bord fin comme du papier, qui dépasse là où rien n'était dessiné. Songez à la pâte autour d'une gaufre."]
  why_plastic_leaks:
    title: pourquoi le plastique fuit
    examples: [pourquoi le plastique a fui, comment il sort du moule, ça vient d'où la frange, comment empêcher les fuites, pourquoi ça déborde]
    replies: ["Le moule était usé, ou pas assez serré. Le plastique fondu trouve une fente de 0,03 millimètre. Je l'admire presque."]
  shell_skirt:
    title: la jupe de la coque
    examples: [comment ça une jupe, pourquoi elle porte une jupe, une jupe mdr, c quoi ce froufrou, on peut pas couper la jupe]
    replies: ["Si la presse est trop faible, le moule s'entrouvre et le plastique s'étale tout autour. On peut le couper, mais la coque reste trop épaisse."]
  no_jokes_promise:
    title: la promesse de ne pas blaguer
    examples: [pourquoi pas de blagues, j'ai le droit de blaguer, qui a dit que je pouvais pas rigoler, vous détestez les blagues, c interdit l'humour ici]
    replies: ["Le rire dérègle la balance de 0,003 gramme. Les plaisanteries sont donc déconseillées. S'il vous en échappe une, je la noterai."]
  funny_one_source:
    title: qui vous a dit comique
    examples: [qui vous a dit que j'étais drôle, qui a dit que c moi le comique, comment vous me connaissez, on vous a prévenu pour moi, il vous faut quoi comme preuve]
    replies: ["Melissa a téléphoné. Elle a dit : « Trois arrivent. Un blague. » J'attends les preuves."]
  warming_the_lab:
    title: la chaleur que vous dégagez
    examples: [comment j'ai fait monter la température, je chauffe vraiment la pièce, "pourquoi 0,2 degré", vous dites que je suis chaud, comment vous savez qu'il fait plus chaud]
    replies: ["Un humain dégage environ 100 watts. Pour mon thermomètre, vous êtes un petit radiateur qui pose des questions."]
  five_samples:
    title: mes cinq prélèvements
    examples: [pourquoi 5 pièces, pourquoi cinq par heure, 5 pièces ça suffit pour savoir, pourquoi pas en prélever plus, vous choisissez comment les cinq]
    replies: ["1 serait du hasard, et 50 prendraient toute l'heure. 5 à la suite donnent la moyenne et la dispersion."]
  serge_charts:
    title: mes courbes
    examples: [c quoi les courbes, je peux voir vos graphiques, vous mettez quoi sur la courbe, c quoi le graphique au mur, joli graphique]
    replies: ["Chaque point est une mesure, et doit rester entre 2 lignes rouges. Vous pouvez regarder. Il ne s'y passe rien, c'est sa beauté."]
  parallel_to_edge:
    title: mon goût des parallèles
    examples: [pourquoi parallèle au bord, pourquoi tout est rangé par taille, faut que ce soit droit, pourquoi tout est aligné, pourquoi c si bien rangé ici]
    replies: ["Quand tout est en ordre, la seule anomalie se voit depuis la porte. Aujourd'hui, c'était vous."]
  white_silent_lab:
    title: le blanc et le silence du labo
    examples: [pourquoi c si calme ici, pourquoi tout est blanc, on dirait un hôpital, ce silence fait flipper, pourquoi y a pas de musique au labo]
    replies: [Le blanc révèle la poussière et les vraies couleurs. Le silence me laisse entendre une fêlure. Et puis j'aime cela.]
  test_report:
    title: le rapport d'essais
    examples: [y a quoi dans le rapport, je peux lire le rapport, on aura une copie des résultats, vous notez quoi, on aura un certificat]
    replies: ["Le rapport donne chaque mesure, la date et ma signature. Vous en aurez une copie. Ne la pliez pas."]
  shell_remedy:
    title: le remède pour une coque refusée
    examples: [quel remède, ça peut se réparer, on peut l'utiliser quand même, y a moyen de la sauver, faut tout recommencer, on peut encore changer de plastique]
    replies: ["Une coque refusée peut être remoulée correctement, ou gardée à vos risques. Vous choisirez après la chute, pas avant."]
  why_a_tenth_matters:
    title: l'importance de 0,1 millimètre
    examples: ["on s'en fiche de 0,1 mm", pourquoi autant de précision, personne verrait un écart si petit, la taille exacte ça compte, et si c un peu trop grand]
    replies: ["Les 2 moitiés doivent se joindre, et le bouton glisser dans son trou. Un peu trop grand, il coince. Un peu trop petit, il flotte."]
  rough_testing:
    title: la tester à votre façon
    examples: [je peux sauter sur la coque, laissez-moi taper dessus au marteau, je peux la jeter contre le mur, et si je marche dessus, on peut shooter dedans]
    replies: ["Non. Un test doit être identique à chaque fois, et vous ne l'êtes pas. De plus, votre oncle a besoin de celle-ci."]
  snapping_mid_game:
    title: un joystick qui casse en pleine partie
    examples: [il arrive quoi à theo si ça casse, et si ça casse pendant qu'on joue, un joystick cassé ça le tuerait, et si ça pète en plein saut, theo est fichu si ça lâche]
    replies: ["Il resterait face aux oies, sans personne aux commandes. Je préfère trouver la faiblesse ici, où il y a 0 oie."]
  lab_stickers:
    title: avoir un autocollant
    examples: [je peux avoir un autocollant, donnez-moi une étiquette, j'ai un badge si je réussis, vous pouvez me coller une étiquette, vous avez des stickers]
    replies: ["Les étiquettes sont pour les pièces testées. Il faudrait vous lâcher de 1 mètre, et je n'y suis pas autorisé."]
