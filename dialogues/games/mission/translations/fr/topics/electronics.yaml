topics:
  components:
    title: ce qu'est un composant
    names: [composant, composants, électronique]
    examples: [ça veut dire quoi composant, vous fabriquez l'électronique ici, les puces sont fabriquées où]
    replies: ["Les composants sont les petites pièces toutes faites d'un produit. Polyforme moule le plastique, et achète l'électronique."]
    more: ["Ils viennent d'usines spécialisées, souvent en Asie. Un joystick a plus voyagé que la plupart des gens."]
  circuit_board:
    title: la carte électronique
    names: [carte électronique, circuit imprimé]
    examples: [elle fait quoi la carte, pourquoi les cartes sont vertes, c'est quoi les lignes sur la carte, comment ça marche une carte électronique, pourquoi la carte est verte]
    replies: ["Une plaque rigide, avec des pistes de cuivre en guise de fils. Elle porte les composants et les relie, comme des rues."]
    more: ["Le vert est un vernis, qui protège le cuivre et garde la soudure à sa place."]
  chip:
    title: la puce
    names: [puce, puces, microcontrôleur, silicium]
    examples: [elle fait quoi la puce, y a quoi dans une puce, y a un ordinateur dans le joystick]
    replies: ["Un minuscule ordinateur sur une miette de silicium. Il surveille les interrupteurs des centaines de fois par seconde, et prévient le jeu."]
    more: ["Elle contient des milliers de transistors, des interrupteurs sans pièce mobile, bien plus fins qu'un cheveu."]
  switches:
    title: les interrupteurs
    names: [interrupteurs, interrupteur, microrupteur, microrupteurs, micro-interrupteur, micro-interrupteurs]
    examples: [comment marchent les interrupteurs, pourquoi ça fait clic, comment marche un bouton]
    replies: ["De petits contacts à ressort, qui ferment un circuit quand on appuie. Il y en a quatre sous le manche, un par direction."]
    more: ["Le clic, c'est une lame de métal qui bascule. En diagonale, deux se ferment à la fois."]
  fire_button:
    title: le bouton de tir
    names: [bouton de tir]
    examples: [il fait quoi le gros bouton, on peut ajouter des boutons, ça tire]
    replies: ["Le gros bouton sous le pouce. Dans le jeu, il sert à sauter, car Théo a oublié de prévoir des armes."]
    more: ["Ce n'est qu'un capuchon sur un interrupteur : presque tout bouchon de la bonne taille convient."]
  cable:
    title: le câble
    names: [câble, USB, cuivre]
    examples: [y a quoi dans le câble, pourquoi il est pas sans fil, il faut des piles, ça veut dire quoi usb, il est sans fil]
    replies: ["Un câble USB simple contient quatre fils de cuivre : deux pour le courant, deux pour les messages. Pas de pile qui lâche en plein saut."]
    more: ["Le cuivre conduit l'électricité, le plastique non : chaque fil a donc sa gaine. USB signifie « bus série universel »."]
  signals:
    title: les signaux
    names: [signaux, signal]
    examples: [comment il parle au jeu, comment l'ordi sait que j'ai bougé, c'est quoi le lag]
    replies: ["Des messages électriques : de brèves impulsions, allumé ou éteint, qui épellent « gauche » ou « saute »."]
    more: [Chaque impulsion vaut un bit. Le message entier arrive en quelques millièmes de seconde.]
  static:
    title: l'électricité statique
    names: [électricité statique, statique, antistatique, antistatiques, étincelle]
    examples: [pourquoi mon pull crépite, comment une étincelle grille une puce, ça veut dire quoi antistatique, pourquoi tenir la carte par les bords]
    replies: ["Une charge qui s'accumule par frottement, puis saute en étincelle. Les objets antistatiques la laissent fuir en douceur."]
    more: [On ne sent rien sous 3 000 volts environ. Une puce fragile peut griller à 100.]
  wrist_strap:
    title: le bracelet
    names: [bracelet, bracelet de mise à la terre, bracelet antistatique, mise à la terre]
    examples: [pourquoi porter un bracelet, il sert à quoi le bracelet, et si je mets pas le bracelet]
    replies: ["Un bracelet relié à la terre, qui évacue l'électricité statique du corps. Il protège la puce contre l'humain."]
    more: ["Une résistance laisse partir la charge lentement, et protège aussi celui qui le porte."]
  shock:
    title: les chocs électriques
    names: [volts]
    examples: [je peux m'électrocuter, je vais prendre le jus, ça fait combien de volts]
    replies: ["On ne touche jamais aux fils : les presses sont en 400 volts, de quoi tuer. Le joystick, lui, en cinq, trop peu pour les sentir."]
    more: ["La tension, c'est la poussée du courant. Cinq volts se touchent sans danger, mais les 230 d'une prise peuvent tuer."]
  led:
    title: la LED
    names: [LED, voyant, diode]
    examples: [comment marche une led, pourquoi ça s'allume, on peut mettre des lumières rgb, il sert à quoi le voyant rouge, il veut dire quoi le voyant du joystick, pourquoi y a une lumière dessus]
    replies: ["Une diode électroluminescente : un grain de cristal qui brille quand le courant passe. Sur un joystick, ça veut dire « vivant »."]
    more: ["Elle ne marche que dans un sens, et chauffe bien moins qu'une vieille ampoule."]
  solder:
    title: la soudure à l'étain
    names: [soudure à l'étain, étain, brasure]
    examples: [comment les composants tiennent sur la carte, on doit souder les fils, c'est quoi les gouttes argentées, un fer à souder chauffe à combien, ça sert à quoi un fer à souder]
    replies: ["On fixe les composants avec une goutte de métal fondu, surtout de l'étain. Une colle qui conduit le courant."]
    more: ["En usine, on dépose une pâte et on passe la carte au four : des centaines de soudures d'un coup."]
  assembly:
    title: l'assemblage
    names: [assemblage, clips, clipse]
    examples: [ça veut dire quoi assemblage, c'est monté à la main, comment tiennent les clips]
    replies: ["Réunir les pièces dans le bon ordre. Un objet bien conçu se clipse, et ne se monte que dans le bon sens."]
    more: ["Un clip est un crochet qui plie puis se redresse. Il ne coûte rien, puisqu'il est moulé avec la pièce."]
  ultrasound:
    title: les ultrasons
    names: [ultrasons, ultrason, soudure par ultrasons, soudure aux ultrasons]
    examples: [comment un son peut faire fondre du plastique, pourquoi pas de la colle, les chiens l'entendent, pourquoi ça couine, la soudeuse fait mal aux oreilles]
    replies: ["Un son trop aigu pour l'oreille. Il frotte deux bords 20 000 fois par seconde, jusqu'à les fondre ensemble."]
    more: ["Une fine arête fond en premier. Pas de colle à sécher, mais impossible de rouvrir ensuite.", "Le couinement, c'est le plastique qui vibre avec. La soudure prend moins d'une seconde."]
  pad_printing:
    title: la tampographie
    names: [tampographie, tampon]
    examples: [comment on imprime sur un truc arrondi, c'est quoi le tampon tout mou, l'encre va s'effacer]
    replies: [Un tampon de silicone prend l'encre sur une plaque gravée et la dépose en épousant les courbes. Comme sur les balles de golf.]
    brief: ["Un tampon souple prend l'encre et la dépose sur la pièce."]
    more: ["Le silicone lâche toute l'encre, qui mord dans le plastique. Il faut un coup de tampon par couleur."]
  logo:
    title: le logo
    names: [logo, logos]
    examples: [pourquoi il faut un logo, ça veut dire quoi logo, à quoi servent les logos]
    replies: ["Un nom ou un dessin qui signe le produit. Ça n'ajoute rien au pilotage, et beaucoup à la fierté."]
    more: ["Les plus simples s'impriment le mieux : une couleur, des traits épais, lisibles en tout petit."]
  trimming:
    title: l'ébavurage
    names: [ébavurage, ébavure, ébavurer]
    examples: [ça veut dire quoi ébavurer, pourquoi couper des bouts, elle coupe la lame]
    replies: ["On rase le picot et les bavures, pour que rien ne griffe la main. Une coupe de cheveux pour pièces."]
    more: [La lame s'éloigne toujours des doigts. Un bon moule ne laisse presque rien à enlever.]
  barcode:
    title: le code-barres
    names: [code-barres, codes-barres, code barre]
    examples: [comment marche un code barre, les rayures veulent dire quoi, le prix est dans le code barre]
    replies: ["Un numéro écrit en rayures, pour un lecteur optique. Il désigne le produit, et la caisse retrouve le prix."]
    more: ["Le dernier chiffre se calcule à partir des autres : une erreur de lecture se voit aussitôt."]
  pallet:
    title: les palettes
    names: [palette, palettes]
    examples: [pourquoi les palettes ont toutes la même taille, on met combien sur une palette, c'est quoi les plateaux en bois]
    replies: ["Un plateau de bois où le chariot glisse ses fourches, pour déplacer cent cartons d'un coup."]
    more: ["En Europe, elles font 120 centimètres sur 80, et il en tient 33 dans un semi-remorque."]
  cardboard:
    title: le carton
    names: [carton, notice]
    examples: [pourquoi le carton est ondulé, pourquoi les boîtes sont si grandes, quelqu'un lit la notice]
    replies: ["Le carton, c'est du papier avec une couche ondulée, qui le rend rigide et amortissant. La notice, c'est pour après la panne."]
    more: [Les ondulations font comme de petites arches. Ses fibres se recyclent de nombreuses fois.]
  transistor:
    title: les transistors
    names: [transistor, transistors]
    examples: [il fait quoi un transistor, c'est petit comment un transistor, y a combien de transistors dans un téléphone]
    replies: ["Un interrupteur commandé par l'électricité plutôt que par un doigt. Reliés en nombre, ils savent compter."]
    more: ["Le premier, en 1947, tenait dans la main. La puce principale d'un téléphone en contient des milliards."]
  resistor:
    title: les résistances
    names: [résistance électrique, ohms]
    examples: [elle fait quoi la résistance, pourquoi freiner le courant, c'est quoi les composants à rayures]
    replies: ["Un composant qui limite le courant, comme un tuyau étroit limite l'eau."]
    more: ["Sa valeur se compte en ohms. Sans elle, une LED prend trop de courant et grille."]
  earthing:
    title: la prise de terre
    names: [prise de terre, relié à la terre]
    examples: [ça veut dire quoi relié à la terre, elle va où l'électricité statique, c'est vraiment branché dans le sol]
    replies: ["Un fil qui aboutit à du métal enfoui dans le sol. La planète est si grande qu'elle absorbe les charges sans s'en apercevoir."]
    more: ["Les prises murales en ont une aussi. Si la carcasse d'un appareil passe sous tension, elle aide à faire disjoncter."]
  circuit:
    title: les circuits électriques
    names: [circuit, courant électrique]
    examples: [ça veut dire quoi fermer un circuit, pourquoi le courant a besoin d'une boucle, c'est quoi le courant]
    replies: ["Une boucle que parcourt l'électricité. Fermée, le courant passe. Ouverte en un seul point, tout s'arrête."]
    more: ["Un interrupteur n'est qu'une coupure que l'on referme à volonté."]
  electromagnet:
    title: les électroaimants
    names: [électroaimant, électro-aimant]
    examples: [comment marche un électroaimant, comment un grille-pain fait sauter le pain, on peut éteindre un aimant]
    replies: ["Une bobine de fil qui n'est un aimant que lorsque le courant passe. Dans bien des grille-pain, c'est elle qui retient la tartine."]
    more: ["La minuterie coupe le courant, l'aimant lâche, un ressort fait le reste. Moteurs et haut-parleurs en ont aussi."]
  vibration:
    title: les vibrations
    names: [vibration, vibrations, hertz]
    examples: [c'est quoi une vibration exactement, ça fait quoi 20000 fois par seconde, on entend jusqu'à quel aigu]
    replies: ["Un va-et-vient très rapide. Le son, c'est de l'air qui vibre : plus ça va vite, plus c'est aigu."]
    more: ["Un aller-retour par seconde fait un hertz. Une oreille jeune monte à près de 20 000, et la limite baisse avec l'âge."]
  stick_drift:
    title: le drift des manettes
    examples: [c'est quoi le drift d'une manette, pourquoi ma manette bouge toute seule, tu peux réparer mon joy-con, ce joystick va drifter]
    replies: ["Dans la plupart des manettes, un contact frotte sur une piste, qui s'use et invente des mouvements. Celui de Théo a de simples interrupteurs : pas de drift."]
    more: ["Certains sticks utilisent des aimants, et plus rien ne frotte. On les dit à effet Hall."]
  chip_origin:
    title: l'origine des puces
    examples: [vous fabriquez aussi les puces ici, elle vient d'où l'électronique, qui fabrique les cartes électroniques, comment on fait une puce, vous achetez les cartes, les cartes sont faites dans cette usine]
    replies: ["L'électronique est achetée. Les puces sont gravées à la lumière sur du silicium, surtout en Asie de l'Est, dans des salles plus propres qu'un bloc opératoire."]
    more: [Une usine de puces de pointe coûte plus de dix milliards d'euros. Polyforme s'en tient aux couvercles.]
  other_games:
    title: le joystick et les autres jeux
    examples: [il marchera sur ma play, je peux jouer à fortnite avec ce joystick, il marche sur pc, on pourra le garder après]
    replies: ["Un ordinateur le prendrait pour un joystick ordinaire. Les consoles, plus difficiles, n'acceptent guère que les manettes agréées."]
    more: ["Où qu'on le branche, on lâche le câble avant d'appuyer sur Start."]
  ink_wear:
    title: "l'usure du logo"
    examples: [le logo va s'effacer, l'encre part a l'eau, ça tient longtemps l'impression, l'oie va s'effacer]
    replies: ["L'encre mord dans le plastique. Il faut des années de pouces pour l'user."]
    more: ["En labo, on la teste en collant du ruban adhésif, puis en l'arrachant."]
  glue_or_weld:
    title: "le choix entre scotch, vis et soudure"
    examples: [on peut pas le scotcher, comment on le rouvre si c'est soudé, pourquoi pas des vis, on pourra le rouvrir après la soudure, pourquoi sans colle, c fermé pour toujours]
    replies: ["Le scotch se décolle, les vis se démontent pour réparer, et la soudure est définitive. Pour rouvrir, il faut couper."]
    more: ["Souder est rapide et peu cher, mais les vis facilitent la réparation."]
  bubble_wrap:
    title: "le papier bulle"
    examples: [jpeux éclater le papier bulle, vous avez du papier bulle, c'est en quoi le papier bulle]
    replies: ["De l'air entre deux films de polyéthylène. Éclaté, il ne protège plus rien : les chutes seulement."]
    more: ["Il a été inventé en 1957, comme papier peint."]
  phone_repair:
    title: "la réparation des téléphones"
    examples: [tu peux réparer mon tel, tu répares les consoles, mon écran est cassé]
    replies: ["Il faut les pièces du fabricant et un réparateur. Ça vaut le coup : réparer gaspille bien moins que remplacer."]
  tiny_drawers:
    title: "le rangement des tiroirs"
    examples: [comment tu sais ou tout est rangé, comment tu t'y retrouves, tu perds jamais les petites pièces, tu confonds jamais les tiroirs]
    replies: ["Chaque tiroir a une étiquette et un numéro, et la liste des pièces dit lequel ouvrir."]
  close_work:
    title: "la fatigue des yeux"
    examples: [t'as pas mal aux yeux, comment tu vois des trucs si petits, il faut une loupe]
    replies: ["De bonnes lampes, une loupe et un changement de tâche régulier ménagent les yeux."]
  wireless_joystick:
    title: un joystick sans fil
    examples: [on peut le faire sans fil, pourquoi pas du bluetooth, le joystick doit avoir un fil, il peut marcher à piles, faut recharger le joystick]
    replies: ["Le modèle de Théo s'alimente par un câble, et le jeu n'en accepte pas d'autre. Rien à appairer, donc, et rien à recharger."]
  joystick_extras:
    title: l'ajout de lumières ou d'options
    examples: [on peut ajouter des led rgb, le joystick peut avoir plus de boutons, on peut mettre un bouton turbo, on peut le faire vibrer, on peut mettre un haut-parleur dedans]
    replies: ["Pas sur celui-ci : le jeu n'obéit qu'au modèle de Théo. Soit un manche, deux boutons et un petit voyant rouge."]
  joystick_parts_list:
    title: les quatorze pièces
    examples: [c quoi les 14 pièces, liste les pièces du joystick, cite les quatorze morceaux, le joystick est composé de quoi, quelles pièces font 14]
    replies: ["Deux demi-coques, un manche, un ressort, six interrupteurs, deux boutons, une carte et un câble. Cela fait quatorze, sans rien de trop."]
  silicon_material:
    title: le silicium
    examples: [c quoi le silicium, les puces sont en quoi, silicium et silicone c pareil, les puces sont vraiment en sable, pourquoi du silicium dans les puces]
    replies: ["Le silicium est un cristal gris et dur, tiré du quartz, qui peut laisser passer le courant ou le bloquer. Le silicone, lui, est la matière molle."]
  board_colour:
    title: la couleur des cartes
    examples: [pourquoi les cartes sont toutes vertes, ça existe en d'autres couleurs les cartes, c quoi le truc vert sur la carte, la carte est obligée d'être verte, on peut avoir un circuit noir]
    replies: ["Le vert est un vernis qui protège le cuivre. D'autres couleurs existent, mais le vert coûte peu et laisse bien voir les défauts."]
  led_colour:
    title: la couleur du voyant
    examples: [le voyant peut être bleu, pourquoi la led est rouge, je veux une lumière violette, on peut changer la couleur de la led, le voyant change de couleur]
    replies: ["La couleur vient du cristal, et la carte de Théo arrive avec un rouge. Il restera donc rouge."]
  diagonal_moves:
    title: les diagonales
    examples: [comment on va en diagonale, ça va que dans quatre sens, et si je pousse en haut et à gauche, deux interrupteurs peuvent cliquer ensemble, y a combien de directions]
    replies: ["Une poussée en biais ferme deux interrupteurs à la fois. Quatre interrupteurs donnent donc huit directions."]
  printing_with_light:
    title: la gravure des puces par la lumière
    examples: [comment la lumière imprime une puce, comment ça imprimées à la lumière, comment ils font des puces si petites, ils font les puces au laser, c quoi la photolithographie]
    replies: ["La lumière projette un motif réduit sur du silicium verni, comme un pochoir. Des produits chimiques le gravent ensuite, couche après couche."]
  ultrasound_scans:
    title: les ultrasons à l'hôpital
    examples: [c comme une échographie, les médecins utilisent pas les ultrasons, c les mêmes qu'à l'hôpital, pourquoi l'écho fait pas fondre le bébé, ça sert à quoi d'autre les ultrasons]
    replies: ["Les échographies, les radars de recul et les chauves-souris s'en servent aussi. Une échographie est bien plus aiguë et plus douce : elle écoute seulement l'écho."]
  why_no_glue:
    title: pourquoi on ne colle pas
    examples: [on peut pas le coller, la colle c pas plus simple, c quoi le problème avec la colle, on peut prendre un pistolet à colle, c collé vissé ou soudé]
    replies: ["La coque est soudée, tout à la fin. La colle coule, sent fort et doit sécher, alors qu'une soudure prend moins d'une seconde."]
  joystick_dropped:
    title: une chute du joystick
    examples: [le joystick casse s'il tombe, et si ben fait tomber le joystick, elle est fragile la manette, il survivrait à une chute, et si le joystick prend un coup au retour, et s'il me glisse des mains]
    replies: ["Une bonne coque survit à une chute d'une main ou d'une table. Mais il n'y a qu'un joystick, alors mieux vaut le tenir à deux mains."]
  joystick_stays_outside:
    title: comment le joystick arrive à Théo
    examples: [comment on met le joystick dans le jeu, le joystick est pas trop grand pour théo, comment mini théo va le tenir, faut lui envoyer, c théo qui utilise le joystick]
    replies: ["Le joystick reste hors du jeu. Il rentre en bus, se branche sur la machine de Théo, et l'un de ses sauveteurs pilote."]
  switch_count:
    title: le nombre d'interrupteurs
    examples: [il faut combien d'interrupteurs, y a combien d'interrupteurs dans un joystick, quatre interrupteurs ça suffit, les boutons aussi ont des interrupteurs, j'en prends combien des interrupteurs]
    replies: ["Six interrupteurs : quatre sous le manche, et un sous chaque bouton. Ils vont avec une carte et un câble."]
  stick_sensing:
    title: comment les mouvements du manche sont détectés
    examples: [comment il sait de quel côté je pousse, comment l'interrupteur sent le manche, il se passe quoi dedans quand je penche le manche, comment il détecte le mouvement, qu'est-ce qui appuie sur les interrupteurs]
    replies: ["Le pied du manche appuie sur un interrupteur et ferme son circuit. La puce voit lequel laisse passer le courant, et en déduit la direction."]
  stick_recentring:
    title: pourquoi le manche revient au centre
    examples: [pourquoi le manche revient au milieu, il sert à quoi le ressort du joystick, et si je lâche le manche, le manche peut rester coincé d'un côté, comment le manche tient droit]
    replies: ["Un ressort, autour du pied du manche, est comprimé à chaque poussée. Dès qu'on lâche, il redresse le manche."]
