topics:
  design:
    title: ce que concevoir veut dire
    names: [conception, design]
    examples: [ça veut dire quoi concevoir, pourquoi il faut le concevoir, pourquoi pas sauter le dessin, c'est quoi un bon design]
    replies: ["Concevoir, c'est décider à quoi sert un objet, puis sa forme, sa matière et son prix, avant de le fabriquer."]
    more: ["Corriger un dessin prend quelques minutes. Corriger un moule en acier, des semaines."]
  cad:
    title: la CAO
    names: [CAO, conception assistée par ordinateur, FreeCAD, Tinkercad]
    examples: [ça veut dire quoi cao, vous utilisez quel logiciel, la cao c'est comme minecraft, je peux essayer la cao chez moi]
    replies: ["La conception assistée par ordinateur : construire un modèle 3D exact à l'écran. Comme Minecraft, avec des courbes, et au cheveu près."]
    brief: ["La conception assistée par ordinateur : construire un modèle 3D exact à l'écran."]
    more: [Le même modèle sert à piloter l'imprimante 3D et les machines qui usinent le moule. Tinkercad et FreeCAD sont gratuits.]
  model_3d:
    title: les modèles 3D
    names: [modèle 3D, modèles 3D, 3D]
    examples: [ça veut dire quoi 3d, comment on modélise un objet, pourquoi le modéliser sur ordi]
    replies: ["Une forme stockée dans l'ordinateur, avec longueur, largeur et hauteur. On la tourne, la coupe et la pèse avant qu'elle existe."]
    more: ["On part d'une esquisse plate, qu'on étire en volume, puis qu'on creuse et qu'on arrondit."]
  draft:
    title: la dépouille
    names: [dépouille, angle de dépouille]
    examples: [pourquoi les côtés penchent, pourquoi les côtés sont pas droits, et sans dépouille, pourquoi ça resterait coincé dans le moule, sans pente ça resterait coincé]
    replies: [La dépouille est une pente d'un ou deux degrés sur les côtés. La pièce sort ainsi du moule comme un pâté de sable du seau.]
    brief: ["Une légère pente qui aide la pièce à sortir du moule."]
    more: ["Le plastique rétrécit et serre l'acier. Avec une pente, la moindre poussée décolle toute la paroi d'un coup."]
  prototype:
    title: les prototypes
    names: [prototype, prototypes]
    examples: [pourquoi faire un prototype, il faut combien de prototypes, c'est quoi ces objets pas finis, qui a le droit de tenir le prototype, ça se touche un prototype]
    replies: ["Une version d'essai, pour trouver les erreurs tant qu'elles ne coûtent rien. Un bon prototype, c'est un échec utile."]
    more: [L'écran ne dit pas si une poignée fait mal. La main le sait en une seconde.]
  printer_3d:
    title: l'imprimante 3D
    names: [imprimante 3D, impression 3D, imprimante]
    examples: [comment marche l'impression 3d, je peux utiliser l'imprimante 3d, ça prend combien de temps d'imprimer]
    replies: ["Elle dessine avec du plastique fondu, couche après couche, jusqu'à former un objet. Un pistolet à colle très patient."]
    more: ["Une couche fait environ 0,2 millimètre : il en faut 700 pour un joystick, et une bonne partie de la journée."]
  why_not_print:
    title: le choix entre imprimer et mouler
    examples: [pourquoi pas imprimer le joystick en 3d, on peut pas l'imprimer, le moulage c'est mieux que l'impression 3d, ce serait pas plus rapide d'imprimer, pourquoi l'impression 3d suffit pas, pourquoi on imprime pas le joystick en 3d]
    replies: ["Une impression prend des heures et peut casser entre deux couches. Une coque moulée prend trente secondes, d'un seul bloc."]
    more: ["L'impression gagne pour quelques pièces, car elle se passe de moule. Le moulage gagne pour des milliers, ou si le moule existe déjà.", "Les concepteurs font les deux : ils impriment pour essayer, puis moulent pour produire."]
  technical_drawing:
    title: le dessin technique
    names: [dessin technique, croquis, esquisse, cote nominale]
    examples: [pourquoi trois vues, ça veut dire quoi les chiffres sur le dessin, c'est quoi une cote, comment on lit un plan]
    replies: ["Un dessin qui montre la pièce de face, de profil et de dessus, avec toutes ses dimensions. Sans ombres ni sentiments."]
    more: ["Les règles sont internationales : un mouliste japonais peut lire un plan dessiné ici."]
  simulation:
    title: la simulation
    names: [simulation, simulations, simule, écoulement]
    examples: [comment on simule le plastique, pourquoi simuler avant, comment le plastique s'écoule]
    replies: [L'ordinateur calcule comment le plastique chaud avancera dans le moule. Une météo pour un tout petit pays.]
    more: ["Il découpe la forme en minuscules cases, puis calcule chaleur et pression dans chacune, instant après instant."]
  ergonomics:
    title: l'ergonomie
    names: [ergonomie, ergonomique]
    examples: [comment on le rend confortable, pourquoi il a cette forme, ça marche pour les gauchers]
    replies: ["Adapter l'objet au corps, pour que le corps n'ait pas à s'adapter à l'objet."]
    more: ["On consulte des tables de tailles de mains, puis on confie des prototypes à de vraies mains en guettant les grimaces."]
  specification:
    title: le cahier des charges
    names: [cahier des charges]
    examples: [comment on sait ce que veut le client, d'où viennent les idées, qui décide à quoi ça ressemble]
    replies: ["La liste de tout ce qu'un produit doit faire, coûter et supporter. Les idées partent de là, et de ce qui agace les gens."]
    more: [Celui de Théo disait « doit résister aux oies ». Tout le monde a cru à une blague.]
  ribs:
    title: les nervures
    names: [nervures, nervure, épaisseur]
    examples: [pourquoi c'est creux, pourquoi pas le faire plein, pourquoi le plastique est si fin, c'est quoi les petites cloisons dedans]
    replies: ["Le plastique épais refroidit mal et se creuse. On fait donc des parois minces, raidies par de petites nervures."]
    more: ["Deux fois plus épais, c'est environ quatre fois plus long à refroidir."]
  geometry:
    title: la géométrie
    names: [géométrie, maths]
    examples: [ça sert à quoi les maths, je suis nul en maths, la géométrie sert à quoi, l'école ça sert vraiment]
    replies: ["La géométrie, ce sont les maths des formes et des angles. À l'usine, elle décide si le couvercle ferme."]
    more: ["Il s'agit surtout de mesures, de pourcentages et de volumes. C'est souvent plus facile quand ça sert à quelque chose."]
  patent:
    title: les brevets
    names: [brevet, brevets]
    examples: [on peut copier vos modèles, comment on protège une idée, on pourrait vendre l'invention de théo, et si on te vole ton idée]
    replies: ["Un brevet permet à l'inventeur d'interdire les copies, pendant vingt ans au plus."]
    more: ["En échange, il doit publier comment ça marche. Il faudrait d'abord que Théo le sache."]
  design_time:
    title: le temps de créer un produit
    examples: [faut combien de temps pour concevoir un objet, combien de temps de l'idée au magasin, le joystick a pris combien de temps à dessiner]
    replies: ["De l'idée au magasin, de six mois à deux ans. Dessiner va vite, se mettre d'accord beaucoup moins."]
    more: ["Des semaines de prototypes, des semaines pour le moule, et encore d'autres pour les essais."]
  step_file:
    title: les fichiers STEP
    names: [fichier STEP, fichiers STEP]
    examples: [un modèle 3d c'est quel type de fichier, comment on envoie un modèle à quelqu'un, les dessins sont dans quel format]
    replies: ["Un format standard de modèle 3D, que presque tous les logiciels de CAO savent ouvrir. Le PDF des formes."]
    more: ["Il garde les courbes exactes, alors qu'un fichier d'impression 3D ne contient souvent que de petits triangles."]
  ideas:
    title: l'origine des idées
    examples: [tu trouves où tes idées, comment on invente un truc, comment on devient inventeur, et si t'as plus d'idées]
    replies: ["Surtout de ce qui agace les gens. On regarde quelqu'un lutter avec un couvercle, on dessine vingt remèdes, on essaie les deux meilleurs."]
    more: [La première idée est rarement la meilleure. C'est juste la plus proche de la porte.]
  try_at_home:
    title: la 3D à la maison
    examples: [je peux apprendre la 3d chez moi, y a une appli gratuite pour ça, je peux le faire sur mon ordi, tu utilises blender ou tinkercad, je peux apprendre la cao toute seule, quel logiciel de cao est gratuit]
    replies: ["Tinkercad est gratuit, tourne dans un navigateur et s'apprend en un après-midi. FreeCAD et Blender sont gratuits aussi, mais plus longs à apprivoiser."]
    more: ["Le mieux est de commencer par un porte-clés, puis de dessiner la pièce de rechange d'un objet cassé."]
  change_design:
    title: l'idée de modifier le joystick
    examples: [on peut le faire plus grand, on peut ajouter des boutons, on peut changer la forme, on peut le rendre plus stylé, on peut mettre un turbo]
    replies: ["La forme est taillée dans l'acier, et la changer prend des semaines. La couleur et le logo sont au choix : le jeu n'y verra rien."]
    more: ["Enlever de l'acier dans un moule, c'est facile. C'est en remettre qui coûte cher."]
  no_draft:
    title: "une pièce sans dépouille"
    examples: [il se passe quoi sans dépouille, et si les côtés étaient droits, ça coincerait sans pente, pourquoi pas des parois bien droites, faut toujours de la dépouille]
    replies: ["Le plastique se resserre sur l'acier et s'y accroche. Avec des côtés droits, la pièce se raye ou se fend en sortant, ou reste dedans."]
  spark_erosion:
    title: "l'usinage par étincelles"
    examples: [comment des étincelles coupent l'acier, l'électricité peut creuser du métal, elles font quoi les étincelles, c'est quoi l'électroérosion, une étincelle ça coupe pas du métal]
    replies: ["Chaque étincelle fait fondre un grain d'acier, qu'un bain d'huile emporte. À des milliers par seconde, la forme se creuse peu à peu. C'est l'électroérosion."]
  printer_heat:
    title: "la chaleur d'une imprimante 3D"
    examples: [ça chauffe à combien une imprimante 3d, la buse de l'imprimante est à quelle température, le bout de l'imprimante est chaud, comment l'imprimante fond le plastique, l'imprimante 3d peut brûler]
    replies: ["Une petite résistance garde la buse à environ 200 degrés, donc pas de doigts. Le plastique durcit quelques secondes après sa sortie."]
  failed_prints:
    title: "les impressions 3D ratées"
    examples: [vous faites quoi des impressions ratées, ça rate des fois une impression, vous jetez les prototypes ratés, ça se recycle une impression 3d, l'imprimante se plante parfois]
    replies: ["Environ une impression sur dix se décolle et finit en spaghettis. Le fournisseur les reprend pour les recycler, et les ratés instructifs gagnent une place sur l'étagère."]
  moulded_holes:
    title: "les trous moulés"
    examples: [comment on fait des trous dans le plastique, les trous des boutons sont percés, comment un moule fait un trou, on moule comment un trou sur le côté, qui découpe les ouvertures des boutons]
    replies: ["Là où il faut un trou, une broche d'acier se dresse dans le moule et le plastique la contourne. Pour un trou sur le côté, elle recule avant la sortie de la pièce."]
  never_exact:
    title: "pourquoi aucune cote n'est exacte"
    examples: [pourquoi pas faire la taille exacte, pourquoi accepter une erreur, la machine peut pas faire parfait, pourquoi plus ou moins, pourquoi ils font pas tous pile 120]
    replies: ["Rien de fabriqué n'est exact : la chaleur, l'usure et chaque lot de plastique changent un peu la taille. Plus précis coûte plus cher, alors le plan dit quel écart est permis."]
  shrink_allowance:
    title: "la prise en compte du retrait"
    examples: [tu le dessines trop grand exprès, les plans prévoient le retrait, comment on sait de combien agrandir, le moule est plus grand que le dessin, qui calcule la taille en plus]
    replies: ["Le plan donne la taille finale. L'ordinateur agrandit ensuite le moule d'autant que le plastique rétrécira : pour 120 millimètres, on taille 120,6."]
  three_views:
    title: "les trois vues d'un plan"
    examples: [pourquoi il est dessiné trois fois, pourquoi autant d'images du même truc, un seul dessin suffit pas, pourquoi face côté et dessus, ça sert à quoi les différentes vues]
    replies: ["Une seule image cache trop de choses : vues de dessus, une balle et une conserve sont deux cercles. Avec la face, le côté et le dessus, plus rien à deviner."]
  pigment_origin:
    title: "la composition des pigments"
    examples: [c'est fait en quoi un pigment, il vient d'où le colorant, y a quoi dans la poudre de couleur, la couleur est naturelle, c'est quoi au juste un pigment]
    replies: ["Un pigment est une poudre colorée très fine. Certains sont minéraux, comme la rouille pour le brun-rouge ou le dioxyde de titane pour le blanc. Les plus vifs viennent surtout de la chimie du pétrole."]
  colour_fading:
    title: "la tenue des couleurs"
    examples: [la couleur va passer, le soleil abîme la couleur, le plastique jaunit avec le temps, la couleur part si on frotte, ça tient longtemps la couleur]
    replies: ["La couleur est dans la masse, donc elle ne part pas en frottant. Des années de plein soleil la feraient pâlir ou jaunir, mais à l'intérieur elle tient très bien."]
  other_material:
    title: "le fabriquer dans une autre matière"
    examples: [on pourrait le faire en bois, pourquoi pas en sculpter un, il peut pas être en métal, ça marcherait en argile, on peut le construire en lego]
    replies: ["Le bois, l'argile ou le métal iraient pour une maquette. Mais la coque demande des parois de deux millimètres et des clips qui plient, et son moule est déjà prêt."]
  printer_overhangs:
    title: "imprimer dans le vide"
    examples: [comment ça imprime dans le vide, pourquoi l'impression s'écroule pas, c'est quoi les supports d'impression, une imprimante fait des surplombs, comment on imprime un pont]
    replies: ["Chaque couche doit reposer sur quelque chose, alors l'imprimante monte aussi un fin échafaudage. On le casse ensuite."]
  printer_path:
    title: "comment l'imprimante sait où aller"
    examples: [comment l'imprimante sait quoi dessiner, comment le modèle arrive dans l'imprimante, qui dirige la buse, c'est quoi un slicer, faut programmer l'imprimante]
    replies: ["Un logiciel tranche le modèle en couches et écrit une longue liste de mouvements. Trois moteurs la suivent : gauche-droite, avant-arrière, et vers le haut."]
  printer_materials:
    title: "ce qu'on peut imprimer en 3D"
    examples: [on peut imprimer du métal, une imprimante peut faire du chocolat, on pourrait imprimer une maison, c'est quoi le plus gros truc imprimable, on peut tout imprimer en 3d]
    replies: ["Des imprimantes spéciales utilisent de la poudre de métal, du chocolat, et même du béton pour des murs. Celle d'ici ne fait que le plastique, jusqu'à la taille d'un ballon de foot."]
  printer_price:
    title: "le prix d'une imprimante 3D"
    examples: [ça coûte combien une imprimante 3d, je peux avoir une imprimante chez moi, c'est cher une imprimante 3d, où je peux utiliser une imprimante 3d, je veux une imprimante 3d]
    replies: ["Une petite coûte environ 200 euros, une professionnelle plusieurs milliers. Beaucoup de collèges, de médiathèques et de fablabs font essayer la leur."]
  designing_strength:
    title: "concevoir solide"
    examples: [comment tu sais que ce sera assez solide, on fait comment pour que ça casse pas, l'ordi peut dire où ça va casser, comment on trouve les points faibles, pourquoi les coins sont arrondis]
    replies: ["L'ordinateur tord et fait tomber le modèle, et montre les points faibles en rouge. On ajoute des nervures et des arrondis, puis on lâche de vraies pièces pour vérifier."]
  simulation_trust:
    title: "la fiabilité d'une simulation"
    examples: [la simulation se trompe des fois, on peut faire confiance à l'ordi, c'est précis la simulation, pourquoi tester si on a simulé, l'ordinateur fait des erreurs]
    replies: ["Une simulation tombe près, mais ne vaut que par les chiffres qu'on lui donne. C'est pourquoi chaque moule neuf a droit à un vrai essai."]
  before_cad:
    title: "la conception avant l'ordinateur"
    examples: [on concevait comment avant les ordis, ils dessinaient les plans à la main, tu pourrais le faire sans ordi, on utilisait quoi avant la cao, ça sert encore une planche à dessin]
    replies: ["Avec une planche inclinée, des règles, de l'encre et des maquettes en bois. Une modification pouvait coûter une semaine. Les premières idées naissent toujours au crayon."]
