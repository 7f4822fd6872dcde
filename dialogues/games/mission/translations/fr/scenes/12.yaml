title: La touche finale
place: Finition
intro: >-
  Le joystick fonctionne, mais il a un bord rugueux, pas de logo et une fente où l'on posterait
  une lettre. Le bus ne passe que dans dix minutes, et Lucas ne supporte pas qu'une case reste
  vide sur sa liste. Il doit demander à Sophia comment soigner les finitions.
outro:
  - if: knows_name
    text: >-
      Un coup de lame, un coup de tampon, un petit couinement, et le joystick {colour} est
      terminé. La moitié de l'usine sort leur dire au revoir. « Salut, Maximilien ! » crie Julie.
      « QUI ? » dit la moitié de l'usine. L'Opérateur étudie le ciel. Ils courent vers le bus 4.
  - if: logo == goose
    text: >-
      Un coup de lame, un coup de tampon, un petit couinement. Le joystick {colour} arbore une
      oie. Sur le téléphone, Théo la voit et s'assoit par terre. M. Jasper fait un discours, Samir
      en fait un plus long, et Melissa dit : « Filez. » Ils courent vers le bus 4.
  - if: logo == crew
    text: >-
      Un coup de lame, un coup de tampon, un petit couinement. Le joystick {colour} affiche
      « {team} », et Lucas a une poussière dans l'œil. M. Jasper fait un discours, Samir en fait
      un plus long, et Melissa dit : « Filez. » Ils courent vers le bus 4.
  - >-
    Un coup de lame, un coup de tampon, un petit couinement. Le joystick resplendit, THEO en
    façade. La moitié de l'usine sort leur dire au revoir. M. Jasper fait un discours, Samir en
    fait un plus long, et Melissa dit : « Filez. » Ils courent vers le bus 4.
part:
  - if: gold_button
    text: Logo, bouton d'or
  - Logo et soudure
replies:
  greet:
    - "{player} ! Je savais que tu resterais. Je repère un perfectionniste à dix mètres !"
    - Il clique, il s'allume, et maintenant il va être superbe. Enfile un tablier, {player} !
    - Dix minutes entières, {player} ! J'ai fait des miracles en cinq.
    - En tablier, {player} !
    - if: sophia_upset
      text: Bonjour, {player}. L'un de vous m'a blessée, et ça pique encore un peu. Mais enfile un tablier !
  quit:
    - On le fait briller, et tu files chercher cet oncle !
    - Au revoir, {player} ! Revenez dans quelques années, je vous garde trois tabourets !
    - Filez, mes choux ! Et dites à Théo d'en commander deux, la prochaine fois.
goals:
  finishing:
    title: Terminer le joystick
    topic: les finitions
    hints:
      - Demande-moi comment on termine le joystick !
      - Il marche, mais il pourrait être beau, alors parle-moi des finitions.
      - Essaie de demander ce qu'il reste à faire pour qu'il ait fière allure.
    replies:
      - "Trois gestes ! On ébavure, surtout là où le plastique est entré. On imprime le logo par tampographie, avec un tampon de silicone qui épouse les courbes. Puis on soude la coque aux ultrasons : 20 000 vibrations par seconde, sans colle !"
      - "D'abord, on ébavure les bords. Ensuite, la tampographie : un tampon tout mou prend l'encre et dépose le logo comme un bisou. Enfin, la soudure par ultrasons fait vibrer le joint si vite qu'il fond. Ma préférée !"
      - Ébavurer, imprimer, souder ! Une lame pour ce qui accroche, la tampographie pour le logo, les ultrasons pour le joint. Un son trop aigu pour nos oreilles, qui fait fondre le plastique en moins d'une seconde. Une merveille !
      - Il y a trois étapes. On ébavure les bords, on imprime le logo par tampographie, et on ferme le joint par soudure aux ultrasons, sans aucune colle.
      - "On ébavure, on imprime le logo au tampon et on soude le joint aux ultrasons. Une coupe, un tatouage et un grand cri, comme à l'anniversaire de mon aîné !"
    brief:
      - On ébavure, on imprime le logo, on soude le joint !
    again:
      - "Avec moi : ébavurer, imprimer, souder !"
    more:
      - Une moitié porte une fine arête le long du joint. La vibration la fait fondre en premier, et elle coule dans la fente.
      - Une soudure, c'est pour toujours, alors on teste avant ! Ce qui doit se réparer, on le visse.
    examples:
      - Comment termine-t-on le joystick ?
      - les finitions
      - il reste quoi à faire
      - comment on le rend beau
      - finition
      - on peut mettre un logo dessus
      - comment t'enlèves les bords qui accrochent
      - et pour la fente
      - comment on le ferme
      - c koi la derniere etape
      - parle moi de la finition
      - faut qu'on le finisse
      - on peut le peindre ou quoi
      - il est un peu cheum on peut arranger ça
      - finission stp
      - comment on colle les deux moitiés
      - ça consiste en quoi la finition
      - jveux qu'il fasse pro
      - la touche finale ?
      - comment on le décore
      - faut le polir ?
      - on fait quoi mtn pour le terminer
      - FAIS LE BRILLER
      - comment on imprime sur du plastique
      - c quoi la soudure par ultrasons
      - faut ébavurer ce bout la ?
      - jme demandais comment on le peaufine
      - on le rend stylé ?
      - comment on soude la coque
      - c'est quoi les étapes de finition
      - tu peux le poncer
      - c quoi la tampographie
      - aide moi a finir la manette
      - les dernières retouches
      - comment on traite la surface
      - on fait quoi ensuite
      - on fait quoi des bouts qui dépassent
      - comment on met les inscriptions dessus
      - comment il va ressembler à un vrai produit
      - on peut ajouter de la couleur ou un motif
      - les deux moitiés sont assemblées comment
      - il est encore un peu brut
      - il se passe quoi à la finition
      - il reste un truc avant qu'il soit terminé
      - comment on le rend tout propre
      - on le lime ?
      - il est pas encore fini ?
      - comment vous mettez les symboles sur les boutons
  conditioning:
    title: Le conditionnement
    topic: le conditionnement
    replies:
      - Le conditionnement, c'est emballer et étiqueter pour l'expédition ! Une boîte bien ajustée, une notice, une étiquette avec code-barres et numéro de lot, et hop, sur la palette. Le tien voyagera sur tes genoux, le veinard.
      - Rien à voir avec l'air conditionné ! Conditionner, c'est emballer et étiqueter avant l'expédition. La boîte doit survivre au camion, et l'étiquette dit ce qu'il y a dedans et de quel lot ça vient. Je plie des cartons ravissants.
      - "On emballe chaque produit, on l'étiquette et on l'empile pour l'expédition : c'est le conditionnement. Tout l'art est de mettre juste assez de carton. Trop peu, ça casse. Trop, et on fait rouler des camions pleins d'air !"
      - Le conditionnement, c'est l'emballage. Chaque produit va dans une boîte qui le protège, reçoit une étiquette avec code-barres et numéro de lot, et part sur une palette.
    brief:
      - On l'emballe, on l'étiquette et on l'expédie.
    again:
      - Boîte, étiquette, palette, camion, comme tout à l'heure !
    more:
      - On cale avec du carton plié plutôt que de la mousse, pour que toute la boîte aille dans le même bac de tri.
    examples:
      - Comment emballez-vous les produits ?
      - c quoi le conditionnement
      - emballage
      - on a une boite avec ?
      - comment c'est expédié
      - ça veut dire koi conditionner
      - comment vous envoyez ça aux magasins
      - on peut l'emballer dans un truc
      - emballage et étiquetage
      - ya quoi sur l'étiquette d'expédition
      - comment on le ramène sans le casser
      - conditionement ?
      - parle moi du packaging
      - il est vendu dans un carton ?
      - comment c livré aux clients
      - vous mettez du papier bulle
      - embalage stp
      - il se passe quoi avant le camion
      - qui met tout en cartons
      - j'aimerais savoir comment partent les commandes
      - expédition
      - comment on le protège pour le transport
      - il faut un code barre ?
      - tu peux nous le mettre en boîte
      - comment les produits quittent l'usine
      - EMBALLE LE
      - ils servent à quoi ces cartons
      - explique l'étape du conditionnement
      - ça part sur des palettes ?
      - faut qu'on l'emballe
      - comment on le prépare pour la livraison
      - vous faites comment les colis
      - l'emballage est recyclable ?
      - comment il arrive en magasin
      - jme demande comment on étiquette et on envoie
      - tu fais un paquet cadeau mdr
      - vous le mettez dans quoi une fois fini
      - il arrive comment chez le client
      - comment éviter qu'il s'abîme à la poste
      - on entend quoi par conditionnement
      - vous collez une étiquette sur la boîte ?
      - comment on le prépare pour la vente
      - on peut l'avoir dans une boîte
      - les produits finis sont envoyés où
      - il va dans quel genre de carton
      - faut pas l'empaqueter ?
      - comment ils sont chargés dans le camion
questions:
  which_logo:
    does: faire choisir le logo
    asks:
      - C'est toi qui choisis le logo ! Le nom de Théo, une oie, ou le nom de votre équipe ?
    more:
      - Son nom le fera fondre, l'oie le fera sursauter, et le nom de l'équipe dira qui l'a fabriqué !
      - Ils prennent tous un coup de tampon et durent autant, alors choisis celui qui te fait sourire.
    answers:
      theo:
        does: choisit le nom de Théo
        examples: [le nom de Théo, théo, écris THEO, le nom de mon oncle, le premier, remplace par théo, finalement le nom de théo, mets plutôt théo]
      goose:
        does: choisit l'oie
        examples: [une oie, l'oie, l'oie évidemment, mets une oie, le deuxième, remplace par l'oie, finalement l'oie, mets plutôt l'oie]
      crew:
        does: choisit le nom de l'équipe
        examples: [notre équipe, le nom de l'équipe, le nom de notre équipe, Chasse-Oies, Team Théo, Brigade Joystick, le dernier, remplace par notre équipe, finalement celui de l'équipe, mets plutôt notre nom]
      another:
        does: choisit autre chose
        examples: [un dragon, des flammes, une tête de mort, je sais pas, choisis toi]
acts:
  print_logo:
    does: imprimer le logo choisi
    replies:
      - Va pour THEO. Un coup de tampon, et voilà ! Il va être touché.
      - if: logo == goose
        text: Une oie ! Après la journée qu'il a passée ! Oh, que c'est vilain. Un coup de tampon, et la voilà.
      - if: logo == crew
        text: « {team} » ! Bien sûr, il faut signer son travail. Et hop !
    again:
      - Un coup de chiffon, un coup de tampon, et voilà THEO !
      - if: logo == goose
        text: Un coup de chiffon, un coup de tampon, et voilà ton oie !
      - if: logo == crew
        text: Un coup de chiffon, un coup de tampon, et voilà « {team} » !
  fit_cap:
    does: faire un bouton du bouchon d'or
    replies:
      - C'est le bouchon d'or de M. Jasper ? Il n'en donne jamais ! Clic. Voilà ton bouton de tir.
  nudge:
    does: redonner les choix
    replies:
      - "Jolie idée, mais je n'ai que trois clichés de prêts : le nom de Théo, une oie, ou votre équipe !"
topics:
  logo_options_compared:
    title: les trois logos
    examples: [c quoi la différence entre les logos, y a quoi comme logos, j'ai quoi comme choix, montre moi les motifs, je peux choisir quels logos]
    replies: ["THEO, c'est un cadeau. L'oie, une taquinerie. Votre équipe, une signature ! Même encre, même taille, et ça se pilote pareil."]
  sophias_logo_pick:
    title: le logo que je choisirais
    examples: [tu prendrais lequel, c quoi le meilleur logo, ton logo préféré, tu conseilles quoi, lequel est le plus stylé]
    replies: ["Je signerais du nom de l'équipe, puisque c'est votre œuvre ! Mais un petit démon en moi veut l'oie."]
  goose_logo_look:
    title: le logo à l'oie
    examples: [elle ressemble à quoi l'oie, pourquoi y a une oie au choix, pourquoi t'as un cliché d'oie, c le roi des oies sur le logo, elle est mignonne l'oie, pourquoi on voudrait une oie, comment ça une oie]
    replies: ["De profil, bec en avant, et furieuse ! Théo a commandé ce cliché lui-même, quand il trouvait les oies drôles."]
  theo_logo_look:
    title: le logo THEO
    examples: [il ressemble à quoi le logo théo, pourquoi on mettrait son nom, c son nom complet, c quelle police pour théo, théo est écrit comment dessus]
    replies: ["Quatre grandes majuscules, en pleine façade ! Le premier avait les mêmes, il se sentira chez lui."]
  team_logo_look:
    title: le logo de l'équipe
    examples: [y aurait écrit quoi pour l'équipe, c quoi déjà notre nom d'équipe, comment tu connais notre nom d'équipe, pourquoi y a un cliché pour nous, y a nos initiales sur le logo]
    replies: ["Il dit « {team} », avec vos trois initiales ! L'accueil m'a prévenue, et j'ai gravé le cliché pendant que vous étiez chez Serge."]
  theo_on_the_logo:
    title: ce que Théo pensera du logo
    examples: [théo sera fâché pour l'oie, théo préférerait quel logo, c trop méchant l'oie, mon oncle aimera le logo, pourquoi pas l'oie]
    replies: ["Son nom le touchera, le vôtre le rendra fier. L'oie le fera rire dans un an environ !"]
  custom_logo_refused:
    title: pourquoi il n'y a que trois logos
    examples: [on peut mettre des flammes, je peux dessiner mon logo, je peux avoir un dragon plutôt, tu peux imprimer ma tête dessus, pourquoi que trois logos, je peux mettre mon prénom]
    replies: ["Chaque dessin a son cliché gravé, et un nouveau vous ferait rater le bus ! Donc le nom de Théo, l'oie ou votre équipe."]
  several_logos_refused:
    title: le cumul des logos
    examples: [on peut avoir les trois, je peux avoir deux logos, pourquoi pas les deux, "un de chaque côté ?", on peut mélanger les logos]
    replies: ["Un seul, mon chou ! Il n'y a qu'un coin plat, et le reste est pour les mains."]
  logo_left_blank:
    title: le joystick sans logo
    examples: [on peut ne pas mettre de logo, il faut vraiment un logo, et si je choisis pas, laisse le sans rien, je suis obligé de choisir]
    replies: ["Rien ne quitte mon établi sans nom ! Si tu ne choisis pas, ce sera THEO, comme sur le premier."]
  logo_second_thoughts:
    title: le changement de logo
    examples: [je peux changer d'avis, c trop tard pour changer le logo, tu peux effacer le logo, et si je me trompe de choix, je pourrai l'échanger après, on peut enlever l'oie, tu peux effacer ce que t'as imprimé]
    replies: ["Tant que tu es là, une goutte de diluant l'efface. Dis-moi juste lequel tu veux !"]
  logo_consequences:
    title: l'effet du logo
    examples: [le logo change quelque chose, le logo joue sur le jeu, y a un mauvais logo, j'ai une étoile pour le logo, c important lequel je prends]
    replies: ["Ça ne change que la tête de Théo ! Pas de mauvaise réponse, et pas d'étoile. C'est juste pour le plaisir."]
  logo_ink_colour:
    title: la couleur de l'encre
    examples: [il est de quelle couleur le logo, le logo peut être doré, je peux choisir l'encre, y a de l'encre à paillettes, l'encre brille dans le noir, on peut écrire en argenté, son nom peut être en rouge]
    replies: ["Aujourd'hui, c'est noir ! Changer d'encre oblige à laver toute la machine, et le noir va si bien sur du {colour}."]
  logo_ink_drying:
    title: le séchage de l'encre
    examples: [ça sèche en combien de temps, ça va baver, l'encre est encore fraîche, je peux déjà toucher le logo, faut attendre que ça sèche]
    replies: ["C'est sec au toucher en quelques secondes ! Il faut un jour pour durcir à cœur, alors on ne gratte pas dans le bus."]
  printing_plates:
    title: les clichés
    examples: [quels clichés, c quoi un cliché, "un cliché comme une photo ?", comment on fait un cliché, comment le dessin arrive sur le tampon]
    replies: ["De petites plaques où le dessin est gravé ! L'encre se loge dans les creux, et le tampon vient l'y chercher."]
  squishing_the_pad:
    title: le droit de tâter le tampon
    examples: [je peux écraser le tampon, je peux toucher le tampon en silicone, ça fait quoi au toucher le tampon, c mou comment, laisse moi tâter le tampon, je peux l'écraser, jveux appuyer dessus]
    replies: ["Prends ce vieux-là, et écrase ! On dirait un flan très ferme."]
  printing_it_yourself:
    title: l'impression par tes soins
    examples: [je peux imprimer le logo moi même, laisse moi tamponner, je peux appuyer pour imprimer, je peux utiliser la machine à logo, jveux faire le coup de tampon]
    replies: ["Oui ! Je le cale, et tu appuies sur les deux boutons verts. Il faut les deux mains, comme ça aucun doigt n'a de logo."]
  printing_other_things:
    title: l'impression sur autre chose
    examples: [tu peux imprimer ma coque de tel, tamponne ma main, je peux avoir une oie sur le bras, tu peux imprimer ma trousse, tu fais mon tshirt aussi]
    replies: ["Seulement le joystick, mon chou ! Cette encre n'est pas pour la peau, et chaque objet demande son propre support."]
  sticker_instead:
    title: pourquoi pas un autocollant
    examples: [pourquoi pas un autocollant, on peut pas prendre un marqueur, je peux coller des stickers, pourquoi imprimer au lieu de dessiner, un feutre irait plus vite]
    replies: ["L'autocollant se décolle et le feutre bave, dès qu'on a les mains moites ! Décore-le chez toi, une fois Théo sorti."]
  welding_it_yourself:
    title: qui fait la soudure
    examples: [je peux faire la soudure, laisse moi la soudeuse, je peux le souder, je peux lancer la soudure, jveux essayer la machine à ultrasons]
    replies: ["Celle-là est pour moi, mon chou ! Elle fond le plastique en un clin d'œil, et les doigts ne l'arrêtent pas. Tu regardes, et tu cries « top »."]
  trimming_it_yourself:
    title: qui fait l'ébavurage
    examples: [je peux ébavurer, je peux prendre la lame, laisse moi couper le picot, je peux le couper, je peux lisser le bord moi même]
    replies: ["La lame reste avec moi, elle coupe terriblement ! Tu caresseras le bord après, pour me dire si j'ai oublié un bout."]
  dogs_hear_welder:
    title: qui entend la soudeuse
    examples: [les chiens l'entendent, les chauves-souris entendent la soudeuse, mon chat l'entendrait, les animaux entendent les ultrasons, les oies l'entendent]
    replies: ["Les chiens, les chats et les chauves-souris l'entendent, les pauvres ! Pas les oies. Leurs oreilles abandonnent bien avant les nôtres."]
  welder_and_ears:
    title: la soudeuse et tes oreilles
    examples: [ça va me faire mal aux oreilles, elle est bruyante la soudeuse, faut des bouchons pour la soudure, c dangereux les ultrasons, "je me bouche les oreilles ?", ça fait beaucoup de bruit, c bruyant la soudure, ça fait du bruit]
    replies: ["Elle travaille dans un caisson insonorisé, tes oreilles ne risquent rien ! Il n'en sort qu'un couinement."]
  sound_melts_plastic:
    title: comment un son fait fondre
    examples: [comment un son fait fondre le plastique, pourquoi vibrer ça fait fondre, elle vient d'où la chaleur, je pourrais le fondre en criant, impossible qu'un son fasse fondre]
    replies: ["Frotte tes mains, vite. C'est chaud, hein ? Maintenant, fais-le 20 000 fois par seconde !"]
  weld_spares_chip:
    title: la soudure et l'électronique
    examples: [ça va pas fondre l'électronique, la soudure va casser la puce, "tout devient chaud ?", la soudure peut le bousiller, ça va fondre toute la coque]
    replies: ["Seule la petite arête du joint fond ! La carte est bien à l'écart, et on revérifie le voyant après."]
  weld_strength:
    title: la solidité de la soudure
    examples: [elle est solide la soudure, le joint va tenir, ça peut se rouvrir tout seul, c plus solide que la colle, ça va se fendre si je tire]
    replies: [Presque aussi solide que la coque ! Ce ne sont plus deux moitiés collées. C'est une seule pièce.]
  gaping_seam:
    title: la fente du joint
    examples: [pourquoi y a une fente, pourquoi le joint est si large, c notre faute la fente, on peut vraiment y poster une lettre, pourquoi c pas bien fermé]
    replies: ["C'est prévu ! Les deux moitiés reposent sur une petite arête. On soude, l'arête fond, et la fente disparaît."]
  rough_edge_cause:
    title: le bord rugueux
    examples: [pourquoi le bord est rugueux, c quoi ce bout pointu, c quoi le picot, ça vient d'où ce qui accroche, le bord va me griffer]
    replies: ["C'est le picot par où le plastique est entré, son nombril ! Il pourrait griffer un pouce, alors on l'enlève."]
  finishing_before_bus:
    title: le temps qu'il reste avant le bus
    examples: [on a le temps pour ça, on va rater le bus, c long les finitions, il passe quand le bus, dix minutes ça suffit, il nous reste combien de minutes, le bus arrive dans combien de temps]
    replies: ["Le bus passe dans dix minutes, et il nous en faut quatre ! Restent six pour les adieux, si Samir fait court."]
  way_to_bus_stop:
    title: le chemin de l'arrêt de bus
    examples: [il est où l'arrêt de bus, on va comment au bus, c par où la sortie, il est loin l'arrêt, on prend le bus 4 où]
    replies: ["Au bout du couloir, tu sors par l'accueil, et c'est juste au portail ! Une minute, en courant."]
  skipping_the_finish:
    title: le joystick sans finitions
    examples: [on peut pas sauter ça, il marche alors à quoi bon, faut vraiment qu'il soit beau, on peut le prendre tel quel, ça sert à quoi les finitions]
    replies: ["Il marcherait, mais avec un joint ouvert et un bord qui mord ! Tu ne veux pas qu'il s'ouvre au dernier saut."]
  finishing_aprons:
    title: les tabliers
    examples: [pourquoi un tablier, je suis obligé de mettre le tablier, ils sont où les tabliers, je peux garder le tablier, j'ai l'air bête avec ce tablier]
    replies: ["Au crochet, et il y retourne après ! Cette encre ne part jamais au lavage, et ça te donne l'air très pro."]
  spotting_perfectionists:
    title: comment je repère un perfectionniste
    examples: [comment tu savais que je resterais, "je suis perfectionniste ?", tu les repères comment, c mal d'être perfectionniste, jveux juste cocher ma dernière case]
    replies: ["Tu frottes ce bord rugueux depuis que le voyant s'est allumé ! C'est un don, mon chou, tant que tu attrapes le bus."]
  golden_button_powers:
    title: le bouton d'or
    examples: [il fait quoi le bouton d'or, on peut avoir un bouton doré, le bouton d'or a des pouvoirs, le bouchon peut servir de bouton, pourquoi en faire un bouton]
    replies:
      - Pour un bouton d'or, il faut un bouchon de M. Jasper, et il n'en donne presque jamais ! Le bouton normal saute aussi haut.
      - if: gold_cap
        text: Ton bouchon se clipse sur le bouton de tir, une fois le logo choisi ! Il ne saute pas plus haut, mais quelle allure.
  three_stools:
    title: les trois tabourets
    examples: [quels tabourets, pourquoi tu gardes des tabourets, ils sont pour nous les tabourets, tu veux dire qu'on bosserait avec toi, tu nous gardes vraiment une place]
    replies: ["Un chacun, pour quand vous aurez l'âge d'être apprentis ! Je suis sérieuse. J'y scotche vos prénoms."]
  box_leaflet:
    title: la notice
    examples: [y a quoi dans la notice, on a un mode d'emploi, y a un manuel avec, qui lit la notice, elle dit quoi la notice]
    replies: ["Comment le brancher, le nettoyer et le recycler ! Sur la vôtre, j'ai ajouté « Lâchez le câble »."]
  five_minute_wonders:
    title: mes miracles en cinq minutes
    examples: [quels miracles, tu fais quoi en cinq minutes, c quoi ton record, sérieux en cinq minutes, raconte un de tes miracles]
    replies: ["J'ai réparé le diadème d'une mariée pendant que son taxi attendait ! Quatre minutes, dont une à pleurer."]
  verdict_on_joystick:
    title: mon avis sur votre joystick
    examples: [t'aimes le résultat, note notre joystick, il rend bien, on a bien bossé, tu lui mets combien]
    replies: ["Dix sur dix, parce que vous l'avez fait et qu'il marche ! Serge mettrait neuf, pour vous motiver."]
  trying_the_joystick:
    title: un essai du joystick
    examples: [je peux l'essayer, laisse moi bouger le manche, on peut le tester encore, je peux appuyer sur les boutons, je veux jouer avec d'abord, on le teste d'abord]
    replies: ["Vas-y, secoue-le ! Il est branché sur mon boîtier de test, aucun oncle ne tombera dans les douves."]
  favourite_finishing_step:
    title: pourquoi j'adore la soudure
    examples: [pourquoi t'aimes tant la soudeuse, c quoi de si bien la soudure, pourquoi c ta préférée, tu préfères quelle étape, c quoi le plus fun en finition]
    replies: ["La soudure ! Deux pièces entrent, ça couine, et il en sort une seule. Le mariage le plus rapide du monde."]
  shouting_now:
    title: le signal de la soudure
    examples: ["maintenant !", à vos marques prêts partez, 3 2 1 soude, je crie quand, vas-y sophia appuie]
    replies: ["Quelle voix ! Garde-la pour quand le capot sera baissé et mes doigts à l'abri. Ensuite, couic, et c'est fermé pour de bon."]
  checking_the_edge:
    title: le contrôle du bord
    examples: [je peux toucher le bord, c tout lisse, t'en as oublié un bout, le bout pointu est parti, ça gratte plus]
    replies: ["Passe ton pouce tout autour, c'est notre meilleur instrument ! Si ça accroche, je rase avant ton départ."]
  trimmings_reused:
    title: ce que deviennent les chutes
    examples: [elles vont où les chutes, tu jettes les copeaux, le picot est recyclé, on fait quoi du plastique en trop, on peut réutiliser les restes, tu fais quoi des bouts coupés]
    replies: ["Dans le bac, triées par plastique ! On les broie et on les remoule : votre picot reviendra peut-être en peigne."]
  conditioning_word:
    title: le mot « conditionnement »
    examples: [comme l'air conditionné, pourquoi on dit conditionnement, c un rapport avec le conditionnel, c bizarre comme mot conditionnement, pourquoi pas dire emballage]
    replies: ["Rien à voir avec la clim ! C'est mettre un objet en condition de voyager. « Emballage » ira très bien."]
  shipping_label:
    title: l'étiquette du colis
    examples: [y a écrit quoi sur l'étiquette, il dit quoi l'autocollant du carton, pourquoi faut une étiquette, je peux écrire l'étiquette, le nôtre a une étiquette]
    replies: ["Le contenu, l'adresse, un code-barres et le numéro de lot ! Tu peux écrire la vôtre : « Un joystick, pour un oncle »."]
  note_for_theo:
    title: un mot pour Théo
    examples: [je peux écrire un mot à théo, on peut ajouter une carte de voeux, on peut signer le carton, je peux dessiner sur la boîte, on lui laisse une lettre]
    replies: ["Oh oui ! Voilà mon stylo rose. Il lira ça quand il aura retrouvé sa taille."]
  shipping_destinations:
    title: où partent nos cartons
    examples: [vous envoyez à l'étranger, vous livrez dans quels pays, ils vont loin tes cartons, ils vont où les camions, vous livrez en amérique]
    replies: ["La plupart à une journée de camion ! Mais un carton de sifflets de bouilloire est parti en Nouvelle-Zélande. Je lui ai fait coucou."]
  pad_material:
    title: la matière du tampon
    examples: [le tampon est en caoutchouc, il est en quoi le tampon, pourquoi il est si mou, c de la gelée le tampon, c fait en quoi le truc mou]
    replies: ["En silicone, comme un moule à gâteau souple ! Assez mou pour épouser une courbe, et il relâche toute son encre."]
  current_logo:
    title: le logo qu'il porte
    examples: [y a quel logo dessus là, j'ai choisi quoi déjà, rappelle moi lequel on a pris, t'as imprimé quoi, y a écrit quoi devant]
    replies:
      - "Rien n'est encore imprimé ! Ce sera le nom de Théo, l'oie ou votre équipe."
      - if: said(print_logo) and logo == theo
        text: "THEO, en quatre grandes majuscules ! Dis-moi si tu en veux un autre."
      - if: said(print_logo) and logo == goose
        text: "L'oie, l'air furieux ! Dis-moi si tu en veux un autre."
      - if: said(print_logo) and logo == crew
        text: "Le nom de votre équipe, « {team} » ! Dis-moi si tu en veux un autre."
  last_box_to_tick:
    title: la dernière case de ta liste
    examples: [je peux cocher maintenant, on a tout fait, on a rien oublié, ma liste est complète, il reste des cases]
    replies:
      - "Plus qu'une case ! Demande-moi comment on termine le joystick."
      - if: told(finishing)
        text: "Ébavurer, imprimer, souder, et c'est tout ! Coche, et dis-moi au revoir quand tu veux."
  news_of_the_rescue:
    title: des nouvelles du sauvetage
    examples: [viens le voir sortir, tu vas regarder le sauvetage, on te dit si ça marche, on pourra revenir te voir, on va te manquer]
    replies: ["Je ne peux pas quitter mon établi, alors appelez-moi dès qu'il est sorti ! Puis revenez me voir avec lui, en taille réelle."]
  logo_alterations:
    title: retoucher le dessin
    examples: [l'oie peut avoir des lunettes, mets une couronne à l'oie, tu peux ajouter un cœur, le logo peut être plus grand, mets-lui un petit chapeau]
    replies: ["J'adorerais, mais le dessin est gravé dans la plaque ! Il s'imprime tel quel. Ajoute les accessoires à la maison, au feutre peinture."]
  carrying_ours_home:
    title: le transport du vôtre
    examples: [comment on ramène le nôtre, y a une boîte pour notre joystick, on peut avoir un sac, qui le porte dans le bus, il rentre dans mon sac à dos]
    replies: ["Le vôtre a droit à une petite boîte, et voyage sur tes genoux ! À deux mains, et loin des pieds de Ben."]
  popping_bubble_wrap:
    title: éclater les chutes de papier bulle
    examples: [je peux en éclater, laisse-moi éclater les bulles, donne une chute à éclater, je peux avoir un bout de papier bulle, pop pop pop]
    replies: ["Tiens, une chute de papier bulle, fais-toi plaisir ! C'est la seule chose qu'on a le droit de casser à mon établi."]
  missing_bus_four:
    title: rater le bus
    examples: [et si le bus part sans nous, y a un autre bus après, et si on le loupe, le chauffeur va attendre, tu nous ramènes si on le rate]
    replies: ["Alors j'appelle le chauffeur, et il se découvre un rétroviseur à régler ! Mais vous ne le raterez pas, je surveille l'heure."]
  waving_off_boxes:
    title: mes adieux aux cartons
    examples: [t'as vraiment fait coucou à un carton, tu dis au revoir aux colis, pourquoi saluer un camion, ça te manque ce que t'expédies, le carton est arrivé en nouvelle-zélande]
    replies: ["Je salue chaque camion, c'est la moindre des politesses ! Et la Nouvelle-Zélande a envoyé une carte, les sifflets s'y plaisent."]
  brides_tiara:
    title: le diadème de la mariée
    examples: [c qui qui a pleuré, il s'est cassé comment le diadème, la mariée est arrivée à l'heure, t'as réparé le diadème comment, c'était qui la mariée]
    replies: ["La nièce de Paul s'était assise dessus ! Un fil, une goutte de soudure, et elle est arrivée à l'heure. Les larmes, c'était moi."]
  whose_joystick:
    title: qui garde le joystick
    examples: [qui le garde après, il est à nous le joystick, faut le rapporter, je pourrai l'avoir quand il sera sorti, il est à moi maintenant]
    replies: ["Il est à Théo, et inutile de le rapporter ! Demande-le-lui quand il sera sorti. Il aura du mal à refuser."]
  selling_joysticks:
    title: vendre des joysticks
    examples: [on peut en faire plus et les vendre, quelqu'un achèterait ça, on monte une boîte de joysticks, je peux le mettre sur vinted, il sera en magasin]
    replies: ["Le moule pourrait en faire des milliers, mais c'est le modèle de Théo, alors demande-lui ! Sors-le d'abord, sinon ça fait mauvaise pub."]
  weld_cooling:
    title: le refroidissement de la soudure
    examples: [c chaud après la soudure, le joint va me brûler, faut le laisser refroidir, je peux le prendre juste après la soudure, il est encore tiède]
    replies: ["Le joint fige en une seconde, et reste à peine tiède ! Tu peux le prendre dès que je lève le capot."]
  packaging_waste:
    title: gaspiller moins d'emballage
    examples: [c pas du gâchis tout ce carton, ils sont écolos vos cartons, pourquoi autant d'emballage, vous emballez avec du plastique, les boîtes finissent à la poubelle]
    replies: ["Tout coûte à la planète, alors on en met le moins possible ! Du carton plié, pas de mousse, et toute la boîte va dans le même bac de tri."]
