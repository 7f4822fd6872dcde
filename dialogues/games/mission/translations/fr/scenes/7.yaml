title: Le réglage
place: Atelier presses
intro: >-
  Le moule J-42 est boulonné sur la presse {press}, et Melissa a laissé Lucas remplir la fiche
  de réglage. Une seule erreur peut gâcher le joystick, et Théo n'a plus que deux vies. Lucas
  doit obtenir deux choses : la confirmation que le réglage est bon, et la prochaine étape.
outro:
  - if: heat == cold
    text: >-
      Melissa signe la fiche et ajoute : « SON idée ». La presse chauffe, un peu. Ben, de loin,
      lui trouve un air frileux. Ils attrapent un seau et suivent l'allée, en quête de plastique.
  - if: heat == hot
    text: >-
      Melissa signe la fiche, pousse l'aspiration à fond et rapproche l'extincteur d'un pas. L'air
      ondule au-dessus du fourreau. Ils attrapent un seau et suivent l'allée, en quête de
      plastique, d'un bon pas.
  - >-
    Melissa signe la fiche d'une seule lettre. La presse chauffe, se ferme, s'ouvre et livre un
    magnifique rien en forme de joystick. « Léger, dit Ben. Très moderne. » Ils attrapent un
    seau et suivent l'allée, en quête de plastique.
part: "Réglage : {heat} °C"
replies:
  greet:
    - Boulons serrés. Tuyaux branchés. À toi, {player}.
    - "{player}. Jolie fiche."
    - Moule monté. Protecteur fermé. J'écoute.
    - La presse est prête, {player}. Vas-y.
    - if: melissa_upset
      text: Moule monté. J'attends toujours tes excuses.
  quit:
    - File. Ramène du plastique. Pas mal, {player}.
    - Salut. Tu ferais un bon régleur. Le répète pas.
    - La presse reste chaude. Fais vite.
    - if: press != seven or heat != right
      text: File. Ramène du plastique. Serge va adorer.
    - if: melissa_upset
      text: File. Ramène du plastique. Et des manières.
  help_done:
    - Tu as tout. Dis au revoir.
    - Rien ne manque. Dis au revoir et file.
    - if: >-
        (said(ask(handle_melt)) and not (asked(handle_melt.right) or asked(handle_melt.wrong))) or
        (said(ask(sketch_melt)) and not (asked(sketch_melt.right) or asked(sketch_melt.wrong))) or
        (said(ask(story_melt)) and not (asked(story_melt.right) or asked(story_melt.wrong))) or
        (said(ask(handle_cooling)) and not (asked(handle_cooling.right) or
        asked(handle_cooling.wrong))) or (said(ask(sketch_cooling)) and not
        (asked(sketch_cooling.right) or asked(sketch_cooling.wrong))) or (said(ask(story_cooling))
        and not (asked(story_cooling.right) or asked(story_cooling.wrong)))
      text: Devine, c'est gratuit. « Dis-m'en plus », et tu as un indice. Ou dis au revoir. Tu as tout.
goals:
  confirm_setup:
    title: Faire vérifier le réglage
    topic: la vérification du réglage
    hints:
      - Demande-moi si le réglage est bon.
      - Rien ne tourne sans contrôle, alors fais-moi vérifier ta fiche.
      - Fais-moi confirmer le moule et la presse.
    replies:
      - J-42 sur presse 7. Correct. Refroidissement en route, protecteur fermé. Un joystick, c'est de l'ABS. L'ABS aime 230 degrés.
      - Vérifié. J-42, presse 7. Correct. Le fourreau doit être à 230 degrés. Trop froid, le moule se remplit mal. Trop chaud, ça brûle.
      - Réglage correct. J-42 sur la 7. La matière veut 230 degrés. J'ai vérifié deux fois. Toujours deux fois.
      - J-42, presse 7. Correct. Il faut 230 degrés. Ton écriture est en panne, mais je répare pas ça.
      - if: press != seven
        text: J-42 sur la {press}. Bien boulonné. Mauvaise presse, mais c'est ton choix. Le fourreau veut 230 degrés.
      - if: press != seven
        text: Mauvaise presse. Le reste va. Il faut chauffer à 230 degrés.
    brief:
      - Le réglage est bon. Chauffe à 230 degrés.
    again:
      - if: press != seven or heat != right
        text: J-42, presse {press}, {heat} degrés. Il faut la 7 et 230. Compare.
      - J-42, presse 7, 230 degrés. Toujours correct.
    more:
      - La fiche donne chauffe, pression, vitesse, refroidissement. Le régleur suivant recopie. Même fiche, même pièce.
      - Un seul réglage à la fois. Tu en changes deux, tu sais jamais lequel a marché.
    examples:
      - Le réglage est-il correct ?
      - on a bien fait ?
      - tu peux vérifier le réglage
      - c le bon moule et la bonne machine ?
      - j-42 sur la presse 7 c ça ?
      - confirmer le montage
      - tout est ok avec la machine
      - les reglages sont bons
      - verifie ma fiche stp
      - le moule est bien mis ?
      - ça te parait correct
      - je veux être sûr qu'on s'est pas trompés
      - jme suis planté qqpart ?
      - reglage ok ?
      - tu confirmes ?
      - c bien instalé
      - on est bons la ?
      - la presse est prête ?
      - vous pourriez contrôler notre travail
      - valide les paramètres
      - donc moule j42 dans la machine 7 hein
      - ya des erreurs sur la fiche
      - on a pris la bonne presse ?
      - C'EST BON COMME ÇA ?
      - il me faut ta validation pour le montage
      - la température est bonne ?
      - tout va bien pour le moule
      - check le réglage
      - on a monté le moule ca va ?
      - chuis pas sur que les réglages soient bons
      - ça va marcher comme ça
      - tu peux signer la fiche
      - c'est monté dans le bon sens
      - j'ai bien rempli ?
      - dis moi si la machine est bien configurée
      - jette un oeil a ce qu'on a fait
      - on l'a mis sur la bonne presse ?
      - c'est censé être comme ça ?
      - y a un truc qui va pas ?
      - ça te va comme on l'a fixé
      - donc le j42 va sur la 7
      - on s'est pas trompés hein
      - tout est en place ?
      - tu peux regarder si c'est bon
      - tout colle ?
      - je l'ai monté correctement ?
      - c'est prêt à tourner ?
      - c'est pas la bonne machine ?
  next_step:
    title: Connaître l'étape suivante
    topic: la prochaine étape
    hints:
      - Demande-moi la suite.
      - La presse est encore vide, alors demande quoi faire maintenant.
      - Demande-moi où aller après.
    replies:
      - Ensuite, le plastique. La presse est vide. Va en chercher à l'espace matière. Au bout de l'allée.
      - Espace matière. Ramène du plastique. Demande à l'opérateur. Prends ton temps. Lui, il le prend.
      - Un moule. Une presse. Pas de plastique. Va en chercher à l'espace matière. Prends un seau.
      - Ensuite, il faut du plastique. Il est à l'espace matière, au bout de l'allée. Demande à l'opérateur.
    brief:
      - Va chercher du plastique à l'espace matière.
    again:
      - Du plastique. À l'espace matière. Toujours.
    more:
      - Il en proposera trois. Il te faut du solide. Ni mou, ni cassant. Écoute-le.
    examples:
      - Que fait-on ensuite ?
      - prochaine étape
      - et maintenant
      - on va ou mtn
      - et après ?
      - c koi la suite
      - on fait koi apres
      - on voit qui ensuite
      - ok ya quoi après le réglage
      - il nous manque quoi pour le fabriquer
      - on va où
      - dis moi l'etape suivante
      - jfais quoi maintenant
      - prochaine etap stp
      - on doit faire quoi après ça
      - comment on continue
      - faut que je sache où aller ensuite
      - c quoi la suite du programme
      - ya un truc a aller chercher maintenant
      - il se passe quoi maintenant
      - il reste quoi à faire
      - on file ou apres
      - ET ENSUITE
      - je parle à qui après toi
      - la suite
      - et apres on fé quoi
      - quelle est l'étape d'après
      - le moule est monté et maintenant
      - kesk on fait mtn
      - je me demandais ce qui vient ensuite
      - donne moi la prochaine mission
      - on passe dans quelle zone après
      - faut aller chercher quoi la
      - on enchaine sur quoi
      - c'est quoi le suivant sur la liste
      - et du coup la suite
      - c'est quoi notre prochaine tâche
      - et puis après
      - tu nous envoies où
      - y a quoi après la machine
      - je sais pas où aller après
      - comment on avance
      - qu'est-ce qui suit
      - ça c'est fait, y a quoi d'autre
      - on doit aller prendre quoi
      - c'est qui après toi
questions:
  barrel:
    does: faire choisir la température
    asks:
      - Reste une case sur ta fiche. Chauffe du fourreau. 170, 230 ou 320 ?
    more:
      - À 170, l'ABS est trop épais pour remplir le moule. À 230, il coule. À 320, il brûle.
      - Trop froid, un demi-joystick. Trop chaud, un joystick marron. Au milieu, un joystick.
    answers:
      right:
        does: choisit 230 degrés
        examples: [230, 230 degrés, deux cent trente, celle du milieu, comme tu as dit, garde 230, remets 230, règle la chauffe à 230, non laisse sur 230, c sûr c 230]
      cold:
        does: choisit 170 degrés
        examples: [170, 170 degrés, cent soixante-dix, la plus basse, le plus froid, mets 170, change pour 170, règle la chauffe à 170, non laisse sur 170]
      hot:
        does: choisit 320 degrés
        examples: [320, 320 degrés, trois cent vingt, la plus haute, le plus chaud, à fond, mets 320, change pour 320, règle la chauffe à 320, non laisse sur 320]
      unsure:
        does: ne choisit pas
        examples: [je sais pas, aucune idée, choisis toi, j'ai oublié]
  handle_melt:
    does: tendre une moitié de peigne
    asks:
      - "Bac à rebuts. Un demi-peigne. Pour demi-chauve. Touche le bout : pas cassé, juste arrondi. Le plastique a figé avant d'arriver. Il était trop froid, ou trop chaud ?"
    brief:
      - Le plastique de ce peigne a figé avant de remplir le moule. Trop froid, ou trop chaud ?
    more:
      - Pense au miel qui sort du frigo. Il coule loin ?
    answers:
      right:
        does: trouve la réponse
        examples: [froid, trop froid, pas assez chaud, pas assez chauffé, tiède, il était trop froid pour couler, le premier, la première]
      wrong:
        does: se trompe
        examples: [chaud, trop chaud, brûlé, surchauffé, cramé, il a fondu, le deuxième, la deuxième, le second, le dernier, la dernière, aucune idée, je sais pas, jsp]
  sketch_melt:
    does: dessiner un thermomètre à la graisse
    asks:
      - Graisse sur acier. Un thermomètre. En bas, le plastique est du caramel. Il s'arrête en route. Là, du miel. Il remplit le moule. En haut, j'ai dessiné un toast oublié. Là, il devient solide, transparent, ou il brûle ?
    brief:
      - Trop froid, le plastique s'arrête en route. Trop chaud, il devient solide, transparent, ou il brûle ?
    more:
      - Un toast oublié. La couleur, l'odeur, l'alarme.
    answers:
      right:
        does: trouve la réponse
        examples: [brûle, il brûle, ça brûle, brûlé, il crame, cramé, il noircit, il devient tout marron, le troisième, la troisième, le dernier, la dernière]
      wrong:
        does: se trompe
        examples: [solide, plus solide, il durcit, transparent, il devient transparent, rien, le premier, la première, le deuxième, la deuxième, le second, celui du milieu, aucune idée, je sais pas, jsp]
  story_melt:
    does: raconter l'apprenti et la chauffe
    asks:
      - Un apprenti sortait des moitiés de pièces. Il a monté la chauffe à fond. Pièces entières, marron, puantes. On règle où ? Encore plus haut, entre les deux, ou comme avant ?
    brief:
      - Peu de chauffe, une demi-pièce. Trop, elle brûle. On règle plus haut, entre les deux, ou comme avant, tout en bas ?
    more:
      - Boucle d'or. Trois bols. Elle aurait fait une bonne régleuse.
    answers:
      right:
        does: trouve la réponse
        examples: [entre les deux, entre, au milieu, moyen, à mi-chemin, un peu moins, ni trop chaud ni trop froid, le deuxième, la deuxième, le second, celui du milieu]
      wrong:
        does: se trompe
        examples: [plus haut, encore plus haut, comme avant, avant, tout en bas, on éteint, le premier, la première, le troisième, la troisième, le dernier, la dernière, aucune idée, je sais pas, jsp]
  handle_cooling:
    does: tendre une règle tordue
    asks:
      - Bac à rebuts. Une règle. Si, si. Sortie du moule trop tôt, encore molle. Elle ne mesure plus que les bananes. Il lui fallait quoi ? Plus de plastique, le temps de refroidir, ou plus de force ?
    brief:
      - Cette règle est sortie molle du moule, et s'est tordue. Il fallait plus de plastique, le temps de refroidir, ou plus de force ?
    more:
      - Démoule un flan trop tôt. Même résultat.
    answers:
      right:
        does: trouve la réponse
        examples: [le temps, du temps, plus de temps, refroidir, le temps de refroidir, attendre, refroidissement, fallait la laisser durcir dedans, le deuxième, la deuxième, le second, celui du milieu]
      wrong:
        does: se trompe
        examples: [plus de plastique, du plastique, plus de force, la force, pousser, plus de chaleur, le premier, la première, le troisième, la troisième, le dernier, la dernière, aucune idée, je sais pas, jsp]
  sketch_cooling:
    does: dessiner un cycle en camembert
    asks:
      - "Craie. Par terre. Un cycle, trente secondes, en camembert. Des parts fines, et une qui dépasse la moitié. Pense au thé : vite versé, long avant de le boire. La grosse part, c'est remplir, ouvrir, ou refroidir ?"
    brief:
      - Une étape prend plus de la moitié du cycle. Remplir, ouvrir, ou refroidir ?
    more:
      - Remplir, deux secondes. Ouvrir, à peu près pareil. Et la pièce est encore molle.
    answers:
      right:
        does: trouve la réponse
        examples: [refroidir, le refroidissement, ça refroidit, attendre, l'attente, durcir, attendre que la pièce soit dure, le troisième, la troisième, le dernier, la dernière]
      wrong:
        does: se trompe
        examples: [remplir, le remplissage, ouvrir, l'ouverture, injecter, verser, fermer, le premier, la première, le deuxième, la deuxième, le second, celui du milieu, aucune idée, je sais pas, jsp]
  story_cooling:
    does: raconter l'apprenti trop pressé
    asks:
      - Un apprenti voit la presse rester fermée vingt secondes sur trente. Il la traite de feignante et coupe l'attente. Les pièces sortent en nouilles. L'attente servait à quoi ? Refroidir la pièce, reposer le moteur, ou sécher la peinture ?
    brief:
      - La presse reste fermée presque tout le cycle. Pour refroidir la pièce, reposer le moteur, ou sécher la peinture ?
    more:
      - Des nouilles cuites. Chaudes et molles. Le moteur allait très bien.
    answers:
      right:
        does: trouve la réponse
        examples: [refroidir, refroidir la pièce, le refroidissement, la pièce, durcir, figer, pour que le plastique devienne dur, le premier, la première]
      wrong:
        does: se trompe
        examples: [le moteur, reposer, reposer le moteur, la peinture, sécher, sécher la peinture, le deuxième, la deuxième, le second, celui du milieu, le troisième, la troisième, le dernier, la dernière, aucune idée, je sais pas, jsp]
hears:
  states_melt:
    does: dit que trop froid ça fige et trop chaud ça brûle
    examples:
      - trop froid ça remplit pas, trop chaud ça brûle
      - si le plastique est trop froid il s'arrête à moitié
      - le plastique brûle si on le chauffe trop
      - je sais qu'il doit être assez chaud pour couler sans brûler
      - le plastique froid est trop épais pour remplir le moule
      - faut la bonne chaleur sinon ça crame ou ça fige
      - pas assez de chaleur ça donne une demi pièce
      - trop de chaleur ça rend le plastique marron
      - faut qu'il soit liquide sans cuire
      - la matière doit être ni trop chaude ni trop froide
  states_cooling:
    does: dit que le cycle sert surtout à refroidir
    examples:
      - le cycle c'est surtout attendre que ça refroidisse
      - c'est le refroidissement qui prend le plus de temps
      - je sais que la pièce doit refroidir avant d'ouvrir le moule
      - si on ouvre trop tôt la pièce est molle et se tord
      - le plus long c'est d'attendre que le plastique durcisse
      - elle reste dans le moule jusqu'à tenir sa forme
      - la presse passe presque tout son temps à refroidir la pièce
      - faut laisser durcir sinon ça se déforme
      - remplir c rapide mais refroidir c long
      - plus de la moitié du temps c'est du refroidissement
acts:
  praise:
    does: approuver le choix
    replies:
      - 230. Ça coule comme du miel. Bonne fiche.
  warn:
    does: prévenir, puis laisser faire l'erreur
    replies:
      - if: heat == cold
        text: 170. Du caramel froid. Le moule se remplira pas. Change, ou assume.
      - if: heat == hot
        text: 320. C'est plus du moulage, c'est un barbecue. Change, ou assume.
      - Mauvais chiffre. Recommence.
    more:
      - Froid, le plastique est épais. Il fige en route. Surchauffé, il se dégrade. Il brunit. Entre les deux, 230.
  nudge:
    does: mettre sur la voie
    replies:
      - Trois nombres. Un trop froid. Un trop chaud. Prends l'autre.
  confirm_idea:
    does: confirmer l'idée en une phrase
    replies:
      - Exact. Trop froid, il s'arrête en route. Trop chaud, il brûle. Tout mon métier tient entre les deux.
      - if: asked(handle_cooling.right) or asked(sketch_cooling.right) or asked(story_cooling.right)
        text: Exact. Un cycle, c'est surtout attendre que la pièce refroidisse et se tienne. On me paie pour regarder tiédir.
  excuse_miss:
    does: excuser une erreur
    replies:
      - Non. Mais rien de cassé.
      - Pas ça. Je l'ai ratée aussi, une fois.
      - Non. Ça coûte moins cher ici que sur une presse.
      - if: >-
          asked(handle_melt.wrong) and asked(sketch_melt.wrong) and asked(story_melt.wrong) and not
          (said(ask(handle_cooling)) or said(ask(sketch_cooling)) or said(ask(story_cooling)))
        text: "Non. Cadeau : trop froid, le plastique s'arrête en route. Trop chaud, il brûle."
      - if: >-
          asked(handle_cooling.wrong) and asked(sketch_cooling.wrong) and asked(story_cooling.wrong)
        text: Non. Tout le monde se fait avoir. Un cycle, c'est surtout attendre que la pièce soit assez froide pour se tenir.
  approve:
    does: saluer ce que le joueur sait déjà
    replies:
      - Exact. Et j'avais rien demandé. Ça, c'est ma tête ravie.
      - Oui. Exactement ça. J'économise de la craie. Bien.
topics:
  heats_compared:
    title: la différence entre les trois températures
    examples: [c quoi la différence entre les températures, c'est quoi la différence, compare 170 230 et 320, ça compte vraiment la chaleur, ça fait quoi chaque nombre]
    replies: ["170, trop épais pour remplir le moule. 230, ça coule. 320, ça brûle."]
  heat_recommended:
    title: la température que je prendrais
    examples: [tu prendrais quelle température, laquelle est la meilleure, tu conseilles quelle chauffe, faut chauffer à combien, tu mettrais quoi dans la case]
    replies: ["230. À chaque fois. C'est une fiche, pas un loto."]
  why_not_170:
    title: ce qui cloche à 170 degrés
    examples: [pk pas 170, il se passe quoi à 170, en quoi 170 c froid, moins chaud c pas plus sûr, et si c'est trop froid]
    replies: ["Chaud pour toi. Froid pour l'ABS. Entre comme du caramel, fige à mi-chemin. Tu obtiens un moignon."]
  why_not_320:
    title: ce qui cloche à 320 degrés
    examples: [pk pas 320, il se passe quoi à 320, plus chaud ça irait pas plus vite, et si c'est trop chaud, pourquoi un barbecue]
    replies: ["L'ABS brûle. Marron, fragile, ça pue. Même pas plus rapide. Plus long à refroidir."]
  why_230:
    title: pourquoi 230 degrés
    examples: [pourquoi 230, comment tu sais que c 230, qui a décidé cette température, pk l'abs aime 230, pk faut que ce soit si chaud]
    replies: [Assez chaud pour couler. Pas assez pour brûler. Le fabricant donne une fourchette. J'ai trouvé le point.]
  heat_230_feel:
    title: ce que représentent 230 degrés
    examples: [c chaud comment 230 degrés, c'est plus chaud qu'un four, c aussi chaud que la lave, 230 ça a l'air super chaud, c plus chaud que l'eau bouillante]
    replies: ["Un four de cuisine, presque à fond. L'eau bout à 100. La lave, c'est 1 000. Ça brûle très fort quand même."]
  heat_off_menu:
    title: les autres températures
    examples: [je peux mettre 200, et 250 alors, on peut faire 1000 degrés, je veux un autre nombre, pk que ces trois températures]
    replies: ["Trois au choix. 170, 230, 320. Le réglage fin, c'est moi. Ça prend douze ans."]
  heat_rethink:
    title: changer la température
    examples: [je peux changer d'avis, je peux le barrer, c trop tard pour changer la température, je peux refaire la dernière case, la chauffe c définitif]
    replies: [Tu peux changer tant que j'ai pas signé. Dis le nouveau nombre. Barre proprement.]
  heat_noted:
    title: la température de ta fiche
    examples: [j'ai choisi quelle chauffe, j'ai écrit quoi déjà, c réglé sur quelle température, rappelle-moi mon nombre, le cadran est sur combien, c bien marqué 230 là, t'as noté mon nombre]
    replies: ["Cadran sur {heat}. Il y reste, sauf si tu donnes un autre nombre."]
  barrel_warm_up:
    title: le temps de chauffe
    examples: [combien de temps pour chauffer, c'est déjà chaud, le fourreau sera prêt quand, la presse chauffe vite, faut attendre que ça chauffe]
    replies: [Vingt minutes. Ça chauffe pendant que tu vas chercher le plastique. Pas d'attente.]
  barrel_sensors:
    title: la mesure de la chaleur
    examples: [comment tu sais la chaleur dedans, y a un thermomètre, comment ça reste à la même température, qu'est-ce qui mesure la température, la presse a un thermostat]
    replies: ["Des sondes dans la paroi du fourreau. Thermocouples. Trop froid, ça chauffe. Trop chaud, ça coupe."]
  barrel_flames:
    title: ce qui chauffe le fourreau
    examples: [y a du feu dedans, qu'est-ce qui le chauffe, la presse marche au gaz, comment le fourreau devient chaud, y a des flammes dans la machine]
    replies: ["Des colliers électriques autour. Plus le frottement de la vis. Pas de flammes. Des flammes, c'est une mauvaise journée."]
  mould_own_heat:
    title: la température du moule
    examples: [le moule est chaud aussi, le moule monte à combien, l'eau de refroidissement est froide, pk chauffer et refroidir en même temps, l'eau est à quelle température]
    replies: ["Le fourreau fond. Le moule fige. L'eau tient le moule vers 50 degrés. Pour du plastique, c'est glacial."]
  hose_burst:
    title: les fuites de tuyaux
    examples: [et si un tuyau pète, les tuyaux fuient, on peut se faire tremper, et si t'oublies l'eau, et si le refroidissement est coupé]
    replies: ["Tuyau lâché, sol trempé. Eau coupée, pièces molles. Dans les deux cas, j'arrête la presse. Donc je vérifie avant."]
  mould_bolt_count:
    title: les boulons qui tiennent le moule
    examples: [combien de boulons le tiennent, les boulons sont serrés comment, le moule peut tomber de la presse, t'es sûre que c bien serré, et si un boulon se desserre]
    replies: ["Huit. Quatre par moitié. Serrés jusqu'au clic de la clé, puis vérifiés. Il bougera pas."]
  press_start_now:
    title: démarrer la presse
    examples: [on peut la démarrer là, je peux l'allumer, je peux appuyer sur start, pk la machine tourne pas, allez on fait le joystick]
    replies: ["Pas encore. Pas de plastique dedans. Et les boutons, c'est le personnel. Toi, tu regardes."]
  press_dry_run:
    title: faire tourner la presse à vide
    examples: [et si elle tourne à vide, elle peut marcher sans plastique, c quoi un cycle à vide, on peut faire un essai, une presse vide ça fait quoi]
    replies: ["Ferme, ouvre, fabrique rien. Cycle à vide. J'en fais un pour voir si tout bouge."]
  press_screen:
    title: l'écran de la presse
    examples: [c quoi cet écran, ils servent à quoi tous ces boutons, la presse c un ordi, je peux jouer sur l'écran, je peux taper les nombres]
    replies: [Le pupitre. Les nombres de la fiche vont là. C'est moi qui tape. Pas de jeux. J'ai cherché.]
  sheet_last_box:
    title: la dernière case de la fiche
    examples: [quelle case, elle sert à quoi la dernière case, c quoi la chauffe du fourreau, j'ai oublié quelle ligne, ça veut dire quoi les trois nombres]
    replies: ["Chauffe du fourreau. La température du tube qui fond le plastique, en degrés. La seule case à ton choix."]
  sheet_other_settings:
    title: les autres réglages
    examples: [je peux choisir la pression aussi, je peux changer la vitesse, et les autres réglages, on peut raccourcir le refroidissement, qui a choisi les autres nombres]
    replies: ["Pression, vitesse, refroidissement. Recopiés de la dernière fois. On y touche pas. Toi, c'est la chauffe."]
  sheet_fill_speed:
    title: la vitesse d'injection
    examples: [le plastique entre à quelle vitesse, ça veut dire quoi vitesse sur la fiche, combien de temps pour remplir le moule, c rapide l'injection, pk la vitesse compte]
    replies: ["Plein en deux secondes. Plus lent, ça fige en route. Plus vite, ça roussit."]
  sheet_handwriting:
    title: ton écriture
    examples: [elle a quoi mon écriture, t'arrives à me lire, j'écris pas si mal, comment ça une panne, faut que j'écrive mieux]
    replies: ["Tes 7 ressemblent à des 1. Ici, c'est une autre presse. Le reste est juste moche."]
  sheet_keepsake:
    title: garder la fiche
    examples: [je peux garder la fiche, je peux l'emporter, je peux avoir la planchette, je peux prendre ma fiche en photo, j'ai droit à une copie]
    replies: [Fiche et planchette restent avec la presse. Le prochain régleur en a besoin. Photo autorisée.]
  sheet_signature:
    title: la signature de la fiche
    examples: [je peux la signer, pk tu dois signer, qui signe la fiche, elle est comment ta signature, je mets mon nom sur la fiche]
    replies: ["Ton nom en haut. Le mien en bas, c'est moi qui en réponds. Je signe M. Plus rapide."]
  sheet_why_lucas:
    title: pourquoi tu remplis la fiche
    examples: [pk c moi qui la remplis, pk tu fais pas la fiche toi, on dirait des devoirs, pk moi et pas ben, tu me fais confiance pour la fiche]
    replies: [Tu aimes les listes. C'est une liste. Ben y dessinerait une oie.]
  checking_twice:
    title: pourquoi je vérifie deux fois
    examples: [pk vérifier deux fois, une fois ça suffit pas, tu revérifies toujours, on peut sauter le contrôle, pk pas trois fois]
    replies: ["Revérifier, une minute. Un moule abîmé, des semaines. La troisième fois, c'est du stress."]
  one_setting_rule:
    title: un réglage à la fois
    examples: [pk un réglage à la fois, pk pas tout changer d'un coup, et si tu changes deux trucs, ça irait pas plus vite de tout changer, comment tu trouves les bons réglages]
    replies: ["Change un truc. Fais une pièce. Regarde. Deux à la fois, l'un aide, l'autre nuit, t'apprends rien."]
  next_setter:
    title: le prochain régleur
    examples: [c qui le prochain régleur, y a d'autres régleurs, qui recopie ma fiche, qui te remplace après, t'es la seule régleuse]
    replies: [Celui de l'équipe suivante. Jamais vraiment vu. On se laisse des fiches. Collègue idéal.]
  lucas_as_setter:
    title: si tu ferais un bon régleur
    examples: [je ferais un bon régleur, je suis doué pour ça, je pourrais être ton apprenti, tu crois vraiment que je pourrais faire ton métier, je suis régleur maintenant, j'ai été un bon assistant, je m'en suis bien sorti]
    replies: ["Une fiche, c'est pas un métier. Mais tu notes les choses. Reviens à seize ans."]
  pellet_bucket_errand:
    title: le seau
    examples: [pourquoi un seau, je prends quel seau, je trouve où un seau, je peux pas utiliser mes poches, un seau ça suffit]
    replies: ["Les granulés, ça coule. Les mains, ça fuit. Seau propre, à côté de la presse. Un seul suffit."]
  allow_time_remark:
    title: pourquoi prévoir du temps avec l'opérateur
    examples: [pk prévoir du temps, il est lent l'opérateur, comment ça il prend son temps, il va mettre des plombes, comment on fait accélérer l'opérateur]
    replies: ["Il se presse pas. Impossible de l'y forcer. Intéresse-toi, ça ira plus vite."]
  three_plastics_ahead:
    title: les trois plastiques qu'il proposera
    examples: [quelles trois sortes, on lui demande quel plastique, comment ça solide pas mou, il va nous proposer quoi, on va chercher quel plastique]
    replies: ["ABS, TPE, polystyrène. Solide, mou, cassant. Dans l'ordre. Un joystick, c'est de l'ABS."]
  press_swap_late:
    title: changer de presse maintenant
    examples: [on peut changer de presse, j'ai pris la mauvaise presse, on peut mettre le moule sur une autre machine, c trop tard pour changer de machine, on peut revenir à la 7]
    replies: ["Il est boulonné sur la {press}. Il y reste. Si la coque est ratée, Serge peut la renvoyer."]
  serge_will_love:
    title: ce que dira Serge
    examples: [pk serge va adorer, serge va s'énerver, il va dire quoi serge, on va avoir des soucis avec la qualité, c'était ironique pour serge]
    replies: ["Serge teste la coque. Un défaut, il le trouve. C'est sa façon de faire la fête."]
  press_kept_warm:
    title: laisser la presse au chaud
    examples: [on peut la laisser allumée, qui surveille la presse pendant ce temps, elle va refroidir, pk faire vite, tu restes avec la machine]
    replies: ["Je reste avec. Chaude et vide, elle risque rien. Ça gaspille juste du courant. Donc marche vite."]
  first_shots:
    title: les premières pièces
    examples: [la première sera bonne, faut combien d'essais, ça marche du premier coup, elles deviennent quoi les premières pièces, t'en fais combien pour t'entraîner]
    replies: ["Les premières, c'est souvent du rebut. Le moule doit se stabiliser. On les broie, on en garde une bonne."]
  sheet_your_turn:
    title: ce que tu dois faire ici
    examples: [comment ça à moi, je suis censé faire quoi avec ça, c quoi mon rôle là, vas-y quoi, tu veux que je fasse quoi]
    replies: [La fiche de réglage. Tu la remplis. Tu me demandes de vérifier. Puis tu demandes la suite.]
  pellet_errand_amount:
    title: la quantité de plastique à rapporter
    examples: [il nous faut combien de plastique, j'en ramène combien, je remplis le seau à ras bord, je prends combien de granulés, le seau sera lourd]
    replies: ["La coque prend 80 grammes. Les essais, un peu plus. Un seau suffit."]
  pellet_errand_way:
    title: le chemin de l'espace matière
    examples: [j'y vais comment, c par où, je trouve où l'espace matière, c loin d'ici, je vais où pour le plastique]
    replies: [Au bout de l'allée. Suis la ligne jaune jusqu'aux sacs.]
  sheet_crossing_out:
    title: les ratures sur la fiche
    examples: [je peux gommer, j'ai fait une tache, j'ai fait une faute, je peux avoir une nouvelle fiche, j'écris au stylo ou au crayon]
    replies: ["Stylo. Une erreur, un trait propre dessus. Le régleur suivant voit ce qui a changé."]
  lesson_apprentice:
    title: mon ancien apprenti
    examples: [c'était qui l'apprenti, il est devenu quoi ton apprenti, il s'est fait virer, il s'appelle comment l'apprenti, elle est vraie cette histoire, il travaille encore ici]
    replies: ["Kévin. Pas viré. Il a sa propre équipe, à l'autre bout de la ville. Et un apprenti. Il y a une justice."]
  lesson_scrap_bin:
    title: le bac à rebuts
    examples: [c quoi le bac à rebuts, ya quoi d'autre dans le bac, pourquoi c'était dans le bac, c'est quoi un rebut, je peux prendre un truc dans le bac]
    replies: ["Des ratés et de vieux outils. Tout est froid, rien ne coupe. Le meilleur prof d'ici. Tu regardes, puis ça y retourne."]
  lesson_drawing:
    title: mes dessins
    examples: [pourquoi tu dessines par terre, pourquoi de la craie, pourquoi dessiner avec de la graisse, t'as pas de papier, t'as le droit de dessiner là, qui nettoie le dessin]
    replies: [Le papier s'envole. Le sol et l'acier restent. J'essuie après. La critique me remercie.]
  lesson_reason:
    title: pourquoi je pose des questions
    examples: [pourquoi toutes ces questions, pk tu m'interroges encore, je peux passer les questions, c'est un cours ou quoi, il reste combien de questions]
    replies: ["Deux choses à savoir ici. Pas de note. Réponds, ou dis au revoir quand tu as ce qu'il te faut."]
  half_comb:
    title: le demi-peigne
    examples: [je peux garder le peigne, il est où le reste du peigne, qui a fait ce peigne, pourquoi demi-chauve, le peigne marche encore]
    replies: ["L'autre moitié n'a jamais existé. Un incomplet, ça s'appelle. Il retourne au bac. Pour tes cheveux, c'est trop tard."]
  bent_ruler:
    title: la règle tordue
    examples: [je peux garder la règle, on peut redresser la règle, pourquoi des bananes, c vraiment une règle, pourquoi la règle est courbe]
    replies: ["Affaissée molle, figée comme ça. Gauchissement. Elle ne sera plus jamais droite. On la broie."]
  cycle_pie:
    title: les parts du camembert
    examples: [c quoi les parts fines, pourquoi un camembert, c quoi les autres parts, il montre quoi le camembert, quel rapport avec le thé]
    replies: ["Le camembert, c'est le temps d'une pièce. Fermer, remplir, refroidir, ouvrir, éjecter. Une part chacun. Le thé, c'est un indice."]
