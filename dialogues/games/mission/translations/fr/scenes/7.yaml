title: Le réglage
place: Atelier presses
intro: >-
  Le moule J-42 est boulonné sur la presse 7, et Melissa a laissé Lucas remplir la fiche de
  réglage. Une seule erreur peut ruiner le moule, et Théo n'a plus que deux vies. Lucas doit
  obtenir deux choses : la confirmation que le réglage est bon, et la prochaine étape.
outro: >-
  Melissa signe la fiche d'une seule lettre. La presse chauffe, se ferme, s'ouvre et livre un
  magnifique rien en forme de joystick. « Léger, dit Ben. Très moderne. » Ils attrapent un
  seau et suivent l'allée, en quête de plastique.
part: Fiche de réglage
replies:
  greet:
    - Boulons serrés. Tuyaux branchés. À toi, {player}.
    - "{player}. Jolie fiche."
    - Moule monté. Protecteur fermé. J'écoute.
  quit:
    - File. Ramène du plastique. Pas mal, {player}.
    - Salut. Tu ferais un bon régleur. Le répète pas.
    - La presse reste chaude. Fais vite.
goals:
  confirm_setup:
    title: Faire vérifier le réglage
    topic: la vérification du réglage
    hints:
      - Demande-moi si le réglage est bon.
      - Rien ne tourne sans contrôle, alors fais-moi vérifier ta fiche.
      - Fais-moi confirmer le moule et la presse.
    replies:
      - J-42 sur presse 7. Correct. Fourreau à 230 degrés, refroidissement en route, protecteur fermé. Bonne fiche.
      - Vérifié. J-42, presse 7, 230 degrés. Tout est bon. Trop froid, le moule se remplit mal. Trop chaud, le plastique brûle.
      - Réglage correct. J-42 sur la 7, matière à 230 degrés. J'ai vérifié deux fois. Toujours deux fois.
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
