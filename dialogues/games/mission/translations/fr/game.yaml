title: Opération Joystick
tagline: Un oncle coincé dans un jeu vidéo. Une usine de plastique. À vous de parler.
project: Joystick
intro: >-
  L'oncle Théo, inventeur, jurait que son nouveau jeu vidéo était absorbant. Il avait raison. Il
  mesure désormais trois centimètres et détale à travers le niveau un du Château des Oies. Seul
  un joystick de son invention peut le sortir de là, et l'unique exemplaire gît en miettes sur
  le plancher. Julie, Ben et Lucas ont jusqu'à ce soir pour en fabriquer un autre.
ending: >-
  De retour à l'atelier, Julie branche le joystick. Gauche, gauche, esquive, saut ! Théo survole
  le Roi des Oies, jaillit de l'écran et atterrit, grandeur nature, dans le bac de tri. Il
  retourne le joystick entre ses mains. « C'est vous qui avez fait ça ? En une journée ? » « On
  a posé beaucoup de questions », dit Julie. Embrassade générale. C'est alors que, derrière le
  canapé, quelque chose cacarde.
endings:
  floppy:
    title: La nouille du destin
    text: >-
      Julie branche le joystick {colour} et pousse à gauche. Le manche réfléchit, puis se
      couche. Théo entre dans un mur. Finalement, Ben tient le socle, Lucas le bout, Julie tire
      au milieu, et Théo, catapulté par-dessus le Roi des Oies, jaillit de l'écran. Il est
      grandeur nature, et il rebondit. « Du TPE, dit-il depuis le plafond. Parfait pour les
      poignées. La prochaine fois, de l'ABS. »
  shattered:
    title: Un seul saut
    text: >-
      Julie branche le joystick {colour}. Gauche, gauche, esquive, CRAC. Il éclate en quarante
      morceaux au tout dernier saut. Théo jaillit de l'écran d'extrême justesse, mais le jeu
      s'éteint avant d'en avoir fini avec lui. Il mesure onze centimètres. « Du polystyrène,
      couine-t-il depuis le sucrier. Très bien pour les boîtiers de CD. » Le bus 4 repart demain
      à huit heures.
  wobbly:
    title: Le passager clandestin
    text: >-
      Julie branche le joystick {colour}, qui a du caractère. Gauche, c'est souvent à gauche.
      Sauter, c'est parfois cacarder. Au neuvième essai, Théo dégringole de l'écran, grandeur
      nature, suivi du Roi des Oies, qui prend le meilleur fauteuil. « Presse 7, 230 degrés,
      soupire Théo. C'est sur les plans. » Le Roi des Oies habite ici, désormais. Il aime les
      tartines.
  letters:
    title: Le dernier niveau
    text: >-
      Le joystick {colour} est parfait. Gauche, gauche, esquive, saut ! Théo atterrit dans le
      bac de tri, grandeur nature, au moment où le téléphone sonne. C'est Polyforme. Il écoute
      longtemps. « Vous avez dit QUOI ? » Les trois héros passent leur soirée de triomphe dans
      la cuisine, à rédiger une lettre d'excuses. Derrière le canapé, quelque chose cacarde. On
      dirait un rire.
  apprentices:
    title: Trois tabourets chez Polyforme
    text: >-
      Le joystick {colour} répond au doigt et à l'œil. Théo franchit le Roi des Oies d'un salto
      et retombe sur ses pieds, grandeur nature. « Il est mieux que le mien », souffle-t-il. Le
      lendemain arrive une lettre au stylo plume, adressée ainsi : {team}. Pour leurs {stars}
      bonnes réponses, Polyforme leur offre trois stages d'été. Melissa a ajouté une ligne :
      « Pas mal. » Théo la fait encadrer.
facts:
  knows_draft:
    title: La dépouille
    idea: "Une pièce moulée a des côtés un peu inclinés, pour glisser hors de son moule."
  knows_walls:
    title: Des parois régulières
    idea: "Le plastique épais refroidit lentement et se creuse, donc les parois restent fines et régulières."
  knows_volume:
    title: La grande série
    idea: "Un moule coûte cher et chaque pièce presque rien : le moulage n'est rentable qu'en grande série."
  knows_pigment:
    title: Teinté dans la masse
    idea: "Le pigment est mélangé au plastique fondu, donc la couleur ne s'écaille pas."
  knows_halves:
    title: Le plan de joint
    idea: "Un moule s'ouvre en deux moitiés, et laisse une fine ligne là où elles se rejoignent."
  knows_shrinkage:
    title: Le retrait
    idea: "Le plastique rétrécit en refroidissant, donc l'empreinte est un peu plus grande que la pièce."
  knows_clamping:
    title: La force de fermeture
    idea: "Le plastique pousse pour ouvrir le moule, donc la presse doit le tenir fermé avec plus de force."
  knows_area:
    title: Surface et force
    idea: "Plus une pièce est large, plus le plastique pousse, et plus la presse doit être forte."
  knows_melt:
    title: La température de fusion
    idea: "Trop froid, le plastique ne remplit pas le moule. Trop chaud, il brûle."
  knows_cooling:
    title: Le refroidissement
    idea: "Le plus long dans un cycle est d'attendre que la pièce refroidisse et garde sa forme."
  team:
    words:
      nameless: la bande à Théo
      busters: Chasse-Oies
      theo: Team Théo
      squad: Brigade Joystick
  colour:
    words:
      grey: gris souris
      red: rouge tomate
      green: vert grenouille
      blue: bleu ciel
      yellow: jaune bec
      pink: rose flamant
      mud: marron vase
  press:
    words:
      small: 2
      seven: 7
      giant: 20
  heat:
    words:
      cold: 170
      right: 230
      hot: 320
  plastic:
    words:
      abs: ABS
      rubber: TPE
      brittle: polystyrène
hears:
  introduce:
    does: donne son prénom
    examples: ["je m'appelle {player}", "appelle-moi {player}", "appelez-moi {player}", "mon nom est {player}",
      "mon prénom c'est {player}", "tu peux m'appeler {player}", "bonjour, je m'appelle {player}",
      "moi c'est {player}"]
acts:
  note_name:
    does: retenir ton prénom
