title: L'étiquette verte
place: Labo d'essais
intro:
  - if: press != seven or heat != right or plastic != abs
    text: >-
      La coque est recalée, et se fait toute petite sur la paillasse. Serge remplit un formulaire
      sur le formulaire qu'il vient de remplir. À côté de lui, un bac rouge accueille les pièces
      refusées. Tout n'est peut-être pas perdu : Ben ferait bien de demander quelle est la
      prochaine étape.
  - >-
    La coque est reçue, mais ce n'est encore qu'une boîte vide surmontée d'un manche. Serge
    remplit un formulaire sur le formulaire qu'il vient de remplir. À côté de lui, un bac rouge
    accueille les pièces recalées. Ben ferait bien de demander quelle est la prochaine étape.
outro:
  - if: press != seven or heat != right or plastic != abs
    text: >-
      Serge colle une étiquette orange sur la coque, les yeux fermés. On y lit : « Acceptée par le
      client, malgré mon avis. » Il en garde trois copies. Quand la porte se referme, Ben l'entend
      demander pardon à son pied à coulisse.
  - if: remoulded
    text: >-
      Le premier essai finit dans le bac rouge. Melissa refait tout le réglage sans un mot, sa
      façon de dire « je l'avais dit », et une coque {colour} parfaite revient, encore tiède.
      Serge lui colle une étiquette verte. « Un défaut trouvé à temps, dit-il, s'appelle une
      leçon. »
  - >-
    Serge colle une étiquette verte sur la coque, la décolle et la recolle, plus droite. Elle
    porte un numéro de lot, qui permet de retrouver la presse, le jour et le sac de granulés.
    Quand la porte se referme, Ben est presque sûr d'entendre un tout petit rire.
part:
  - if: press != seven or heat != right or plastic != abs
    text: Étiquette orange
  - Étiquette verte
replies:
  greet:
    - "{player}. Vous vous taisez depuis 48 secondes. Je suppose que c'est un record."
    - Votre coque est conforme, {player}. Je n'avais pas été aussi ému depuis le nouveau pied à coulisse.
    - Ah. Vous êtes toujours là, 30 centimètres à gauche de l'endroit où je vous avais posé.
    - Vous êtes toujours là, {player}.
    - if: (press != seven or heat != right or plastic != abs) and not serge_upset
      text: "{player}. Votre coque m'a inspiré 4 pages. Je vous en suis presque reconnaissant."
    - if: serge_upset
      text: "{player}. La plainte contre vous est toujours ouverte. Je l'ai plastifiée."
  quit:
    - Au revoir, {player}. Sophia va être de bonne humeur. Préparez-vous.
    - Au revoir, {player}. Le dossier est complet.
    - Portez-la à deux mains. Au revoir. Ce fut un plaisir à 83 %.
    - if: joked
      text: Au revoir. Sur vos plaisanteries du jour, une était dans les tolérances. Je ne dirai pas laquelle.
  help_done:
    - Aucun point n'est en attente. Dites au revoir pour clore la procédure.
    - if: said(ask(mould_number)) and not asked(mould_number.right)
      text: "Un indice : le numéro du moule vaut 6 fois 7. Vous pouvez aussi dire au revoir."
goals:
  next_step:
    title: Connaître l'étape suivante
    topic: la prochaine étape
    hints:
      - Demandez-moi quelle est la prochaine étape.
      - Vous avez une pièce et aucune destination, alors demandez où elle va maintenant.
      - "La question correcte est : « Que fait-on ensuite ? »"
    replies:
      - La finition, avec Sophia. Pour l'heure, votre coque contient 100 % d'air. Elle vous aidera à corriger cela. Son atelier est à 42 pas, dans le couloir.
      - L'étape suivante est la finition, où une pièce moulée devient un produit. Demandez Sophia. Deuxième porte à gauche, à 31,5 mètres de votre pied gauche.
      - Portez-la à Sophia, à la finition. Un joystick compte 14 pièces, et vous en possédez l'extérieur. Le trajet dure 35 secondes. Avec vos chaussures, 50.
      - L'étape suivante est la finition. La coque y reçoit son électronique, puis on la ferme. Portez-la à Sophia, dont l'atelier est dans le couloir.
    brief:
      - "Ensuite, la finition. Voyez Sophia, dans le couloir."
    again:
      - La finition, avec Sophia. Le couloir n'a pas bougé.
    more:
      - Aucune pièce ne sort sans étiquette. Verte, acceptée. Rouge, refusée. Orange, aux risques du client.
    examples:
      - Quelle est la prochaine étape ?
      - et maintenant
      - on va où ensuite
      - etape suivante
      - elle a réussi et apres
      - on voit qui après vous
      - on fait koi mtn
      - et ensuite
      - j'emmène la coque où
      - il reste quoi à faire
      - c fini ou ya encore des étapes
      - la suite
      - ya quoi après les tests
      - on va ou chef
      - dites moi quoi faire ensuite
      - faut que je sache la suite
      - c ki le prochain
      - comment on continue
      - c quoi la suite du programme
      - ET APRÈS
      - on file ou la
      - il devient quoi notre joystick maintenant
      - ok tests finis on enchaine sur quoi
      - on va dans quelle salle
      - après ça ?
      - jme demandais où aller à présent
      - prochain arret ?
      - on doit faire quoi après le labo
      - je l'apporte a qui
      - comment on termine le joystick
      - prochaine etap svp
      - envoyez nous à la personne suivante
      - kesk on fait apres
      - la bonne pièce elle va où maintenant
      - du coup c quoi le plan
      - on a bientôt fini ou il reste une étape
      - c'est quoi notre prochaine tâche
      - et puis après
      - vous nous envoyez où
      - y a quoi après les contrôles
      - je sais pas où aller après
      - comment on avance
      - qu'est-ce qui suit
      - ça c'est fait, y a quoi d'autre
      - les tests sont finis, on va où
      - c'est quel service après le vôtre
      - on a fini ou y en a encore
  broken_items:
    title: Le sort des rebuts
    topic: les pièces refusées
    replies:
      - "Les rebuts sont broyés, puis moulés de nouveau. L'ABS est un thermoplastique : il fond chaque fois qu'on le chauffe. Nous mêlons 20 % de broyé aux granulés neufs, car chaque fusion l'affaiblit légèrement."
      - Elles sont triées par matière et par couleur, broyées et remoulées avec des granulés neufs. Cette coque creusée sera un morceau d'aspirateur dès jeudi. Je crois à la seconde chance, dans la limite de 20 %.
      - On ne dit pas « cassées ». On dit « non conformes ». Nous les broyons en paillettes de 5 millimètres pour les mouler de nouveau avec de la matière neuve. Le plastique coûte cher, et la mer en a suffisamment.
      - Les pièces refusées sont triées par matière et par couleur, puis broyées. Le broyé est mêlé à des granulés neufs, jusqu'à 20 %, et moulé de nouveau.
    brief:
      - Elles sont broyées, puis moulées de nouveau.
    again:
      - Elles sont toujours broyées et moulées de nouveau. Comme cette réponse.
    more:
      - Les pièces brûlées font exception. Leur matière est dégradée, et gâterait le lot suivant.
      - Un rebut gaspille quand même son électricité. Le meilleur recyclage est une pièce réussie du premier coup.
    examples:
      - Que deviennent les pièces cassées ?
      - vous faites quoi des rebuts
      - ya quoi dans le bac rouge
      - pieces cassées
      - vous jetez les mauvaises ?
      - on peut les recycler
      - et celles qui ratent
      - elles vont où les pièces défectueuses
      - les déchets sont réutilisés ?
      - rebuts
      - et si une pièce passe pas
      - les ratées vont a la poubelle ?
      - piece kassé
      - jpeux en garder une pétée
      - et les trucs defectueux
      - vous les refondez ?
      - ça fait bcp de plastique gaspillé
      - recyclage
      - parlez moi des pièces refusées
      - elle devient quoi la coque abimée
      - ça finit où les chutes
      - j'aimerais savoir ce que vous faites des objets abîmés
      - les loupés c direct a la benne ?
      - ça se répare les pièces cassées
      - tu fais koi des trucs foirés
      - ET LES MAUVAISES PIÈCES
      - c pas mauvais pour la planète de les jeter
      - les pièces fissurées resservent ?
      - pourquoi elles sont dans le bac celles la
      - comment vous gérez les dechets
      - rip les recalées elles vont ou
      - les non conformes sont reciclées ?
      - on fait quoi des restes
      - vous les broyez ?
      - jme demande ce que deviennent les pièces rejetées
      - et les objets cassés ?
      - et si la nôtre avait raté le test
      - elles deviennent quoi celles qui sont pas assez bien
      - les mauvaises ont une seconde vie ?
      - les fêlées finissent où
      - vous jetez des choses ?
      - et les pièces avec des défauts
      - le plastique peut resservir ?
      - vous faites quoi quand y en a une qui casse
      - vous gaspillez pas trop ?
      - il arrive quoi aux trucs qui marchent pas
      - ça part à la décharge ?
questions:
  second_chance:
    does: proposer de remouler la pièce
    asks:
      - Toutefois, la vôtre est recalée. Je peux la faire remouler, correctement, ou vous la gardez ainsi. Remouler ou garder ?
    more:
      - Remouler prend 11 minutes, ne vous coûte rien et vaut une étiquette verte.
      - Garder prend 0 minute et vaut une étiquette orange. Le défaut rentre avec vous.
    answers:
      remould:
        does: la fait remouler
        examples: [remouler, on la remoule, refaites-la, on en fait une nouvelle, réparez-la, on recommence, refaites-la en abs, une autre avec le bon plastique]
      keep:
        does: la garde telle quelle
        examples: [garder, on la garde, je la garde comme ça, elle me plaît comme ça, laissez-la, elle est très bien]
      unsure:
        does: ne choisit pas
        examples: [je sais pas, aucune idée, choisissez]
  mould_number:
    does: demander le numéro du moule
    asks:
      - L'étiquette exige le numéro de votre moule. Melissa vous l'a donné. J-24, J-42 ou K-9 ?
    answers:
      right:
        does: donne la bonne réponse
        examples: [J-42, j42, 42, c'était le J-42, quarante-deux, le deuxième]
      wrong:
        does: donne une autre réponse
        examples: [J-24, j24, 24, K-9, k9, je sais pas, j'ai oublié, aucune idée]
acts:
  record_choice:
    does: consigner la décision sur la coque
    replies:
      - Presse 7, ABS, 230 degrés. Je téléphone à Melissa. C'est mon formulaire préféré.
      - if: press != seven or heat != right or plastic != abs
        text: Vous souhaitez la garder. Signez ici, ici, et sous « J'ai été prévenu ».
  advise:
    does: conseiller une nouvelle coque
    replies:
      - La vie de votre oncle dépendra de cet objet. Je dirais « remouler ». Vous pouvez dire « garder ».
  praise:
    does: saluer la bonne réponse
    replies:
      - J-42. Exact. Si un défaut paraît dans 10 ans, ce numéro m'y conduira.
  nudge:
    does: mettre sur la voie
    replies:
      - Inexact. J comme joystick. Le nombre vaut 6 fois celui de la presse idéale.
      - 6 fois 7. J'attends.
topics:
  remould_or_keep_difference:
    title: les deux options
    examples: [c quoi la différence entre remouler et garder, j'ai quoi comme options, expliquez les deux choix, remouler vs garder, ça change quoi de la refaire]
    replies:
      - Une coque remoulée est correcte, et reçoit l'étiquette verte. Une coque gardée conserve son défaut, et reçoit l'orange.
      - if: press == seven and heat == right and plastic == abs
        text: "Une coque ratée se remoule ou se garde. La vôtre est conforme : ce choix vous est épargné."
  remould_advice:
    title: ce que je choisirais
    examples: [vous choisiriez quoi, c quoi le mieux, "on devrait la remouler ?", vous conseillez quoi, vous la garderiez vous]
    replies:
      - Je remoulerais, avec 100 % de certitude. La décision vous revient, hélas.
      - if: press == seven and heat == right and plastic == abs
        text: Votre coque est conforme. Je ne changerais rien, et je ne l'avais jamais dit.
  keeping_faulty_risk:
    title: le risque d'une coque ratée
    examples: [il se passe quoi si on la garde, pourquoi pas la garder, une ratée marcherait quand même, c grave si on répare pas, on peut sauver théo avec une mauvaise coque]
    replies: ["Une coque ratée dirige, à sa façon. Votre oncle sortirait sans doute. Je ne peux préciser dans quel état, ni avec qui."]
  remould_time:
    title: la durée d'un remoulage
    examples: [ça prend combien de temps de remouler, on a le temps d'en refaire une, on sera en retard si on refait, "melissa la refait vite ?", c long une nouvelle coque]
    replies: ["11 minutes, dont 10 de réglages par Melissa. Votre oncle peut les attendre."]
  remould_penalty:
    title: ce que coûte un remoulage
    examples: [on perd un truc si on remoule, c payant d'en refaire une, y a une pénalité, je vais perdre des étoiles, c quoi le piège]
    replies: ["Vous ne perdez rien : ni argent, ni étoile. L'usine perd 20 centimes de plastique, et j'y gagne un formulaire."]
  remould_same_colour:
    title: la couleur d'une nouvelle coque
    examples: [la nouvelle sera de la même couleur, on garde notre couleur, on peut changer de couleur en remoulant, la nouvelle peut être noire, elle reviendra de quelle couleur, elle restera bleue, elle revient en rose, je peux changer de couleur, c trop tard pour la faire en vert]
    replies: ["Toute nouvelle coque sera {colour}, comme avant. La couleur n'est pas un défaut, et je ne corrige que les défauts."]
  patching_the_shell:
    title: le rafistolage d'une coque
    examples: [on peut pas juste la coller, et avec du scotch, pourquoi pas la rafistoler, vous pouvez poncer le défaut, on peut pas peindre par dessus]
    replies: ["Non. Un défaut de moulage va jusqu'au cœur. Une rustine ne fait que me le cacher, brièvement."]
  having_both_shells:
    title: le droit d'avoir les deux coques
    examples: [on peut avoir les deux, je peux garder l'ancienne aussi, je peux récupérer la première coque, pourquoi pas une de chaque, annulez le remoulage, je peux ramener la coque ratée, je veux la molle en souvenir]
    replies: ["Non. Une coque remplacée va au bac rouge, et y reste. Deux coques dans un sac, c'est ainsi que naissent les accidents."]
  melissa_on_remould:
    title: la réaction de Melissa
    examples: [melissa va être fâchée, melissa va nous crier dessus, ça l'embête de recommencer, elle a dit quoi melissa au téléphone, on va se faire gronder pour la coque]
    replies: ["Personne ne sera grondé. Melissa préfère un second essai à une mauvaise pièce. En pareil cas, elle dit « Hm »."]
  our_shell_fault:
    title: l'état de votre coque
    examples: [elle a quoi notre coque, pourquoi la nôtre a raté, "la nôtre est reçue ?", on a fait quoi de mal, notre coque est bonne maintenant, qu'est-ce qui l'a fait rater, comment ça se fait qu'elle passe pas]
    replies:
      - Elle n'a aucun défaut. J'ai cherché.
      - if: plastic != abs
        text: Elle est recalée, car elle est en {plastic}. Il fallait de l'ABS, sur la presse 7, à 230 degrés.
      - if: plastic == abs and (heat != right or press != seven)
        text: Elle est recalée. Elle sort de la presse {press}, à {heat} degrés. La recette dit presse 7, à 230.
  signing_for_shell:
    title: ce qu'il faut signer
    examples: [je signe quoi là, pourquoi faut signer, c quoi j'ai été prévenu, je dois signer un truc, pourquoi trois signatures]
    replies: ["Seul signe celui qui garde une pièce ratée. Cela atteste que j'avais raison, à l'avance."]
  form_about_form:
    title: le formulaire sur le formulaire
    examples: [il sert à quoi ce formulaire, "un formulaire sur un formulaire ?", vous remplissez quoi, pourquoi un formulaire sur l'autre, vous écrivez quoi]
    replies: [Le 12-A consigne l'essai. Le 12-B consigne que le 12-A était lisible. J'ai proposé un 12-C.]
  filling_a_form:
    title: le droit de remplir un formulaire
    examples: [je peux remplir un formulaire, laissez moi aider pour les papiers, je peux cocher une case, je peux emprunter votre stylo, je peux tamponner]
    replies: ["Vous pouvez cocher 1 case, avec le stylo des visiteurs. Ne dépassez pas."]
  taking_a_reject:
    title: le droit d'emporter un rebut
    examples: [je peux en prendre une dans le bac rouge, je peux avoir un rebut, je peux garder une des ratées, personne en veut je peux en avoir une, je peux fouiller le bac, je peux prendre un truc là-dedans, je peux en repêcher une]
    replies: [Non. Ce qui entre au bac rouge n'en sort qu'en paillettes. Un rebut en liberté pourrait passer pour notre travail.]
  selling_rejects:
    title: pourquoi on ne vend pas les rebuts
    examples: [pourquoi pas vendre les rebuts moins cher, vous pourriez donner les ratées, vendez les à moitié prix, pourquoi pas en faire don, y a des gens qui les achèteraient]
    replies: [Elles portent le nom du client. Une pièce qui casse à moitié prix casse tout de même.]
  red_bin_colour:
    title: la couleur du bac
    examples: [pourquoi le bac est rouge, pourquoi rouge, il doit être rouge le bac, ça veut dire quoi le rouge, il est très rouge ce bac, comment ça se fait que le bac est rouge, pourquoi pas un bac bleu]
    replies: ["Rouge signifie refusé, et se lit à 30 mètres. Personne n'y a jamais puisé par erreur."]
  red_bin_count:
    title: le contenu du bac, en chiffres
    examples: [y en a combien dans le bac, vous en avez refusé combien aujourd'hui, il a l'air plein le bac, vous le videz quand le bac, combien de ratées aujourd'hui]
    replies: ["37 pièces depuis 8 heures. On le vide à 16 h 25, après quelques mots de ma part."]
  dented_spare:
    title: la coque de rechange creusée
    examples: [elle avait quoi celle que vous avez refusée, j'ai pas vu de creux, il est où le creux, pourquoi la rechange a raté, elle avait l'air nickel]
    replies: ["Une coque de rechange avait une retassure de 0,02 millimètre. Inclinez-la sous la lampe : le reflet se tord. Vous en verrez désormais partout."]
  serge_sat_down:
    title: pourquoi je me suis assis
    examples: [pourquoi vous vous êtes assis, ça va vous avez dû vous asseoir, vous alliez pleurer, vous étiez ému, ça vous a vraiment touché]
    replies:
      - Une pièce parfaite agit sur mes genoux. L'épisode dure 9 secondes, et ne se soigne pas.
      - if: remoulded or press != seven or heat != right or plastic != abs
        text: Je ne m'assois que pour les pièces parfaites. Pour votre première coque, je suis resté debout.
  reject_grinder:
    title: le broyeur
    examples: [comment marche le broyeur, vous les broyez avec quoi, c comme un gros mixeur, il fait du bruit le broyeur, il est où le broyeur]
    replies: ["Des lames tournent dans un caisson fermé, jusqu'à ce que tout passe par des trous de 5 millimètres. Il fait 95 décibels, et on le tient loin de moi."]
  twenty_percent_flakes:
    title: la limite de 20 %
    examples: [pourquoi seulement 20 %, pourquoi pas que du broyé, pourquoi ajouter des granulés neufs, ça pourrait être 100 % recyclé, pourquoi vingt pour cent]
    replies: ["Chaque fusion raccourcit les molécules. À 20 %, mes essais ne détectent aucune perte. À 100, ils la détectent par terre."]
  vacuum_by_thursday:
    title: l'aspirateur de jeudi
    examples: ["un aspirateur ?", pourquoi un aspirateur, ce sera quel bout d'aspirateur, pourquoi jeudi, elle va vraiment finir en aspirateur]
    replies: ["Le jeudi, nous moulons des cache-roues d'aspirateur, en ABS noir. Le noir accepte le broyé, quel que soit son passé."]
  counted_paces:
    title: mes pas dans le couloir
    examples: [vous avez vraiment compté les pas, comment vous savez que c 42 pas, "vous avez mesuré le couloir ?", "pourquoi 31,5 mètres", comment vous connaissez la durée du trajet]
    replies: ["Je les compte chaque jour. 42 pas de 75 centimètres font 31,5 mètres. Le couloir est d'une grande constance."]
  bens_slow_shoes:
    title: vos chaussures
    examples: [elles ont quoi mes chaussures, pourquoi 50 secondes pour moi, vous critiquez mes chaussures, pourquoi je suis plus lent, quoi mes chaussures]
    replies: [Le lacet gauche dépasse le droit de 14 centimètres. J'ai prévu 15 secondes pour les conséquences.]
  shell_full_of_air:
    title: pourquoi la coque est vide
    examples: [pourquoi le joystick est vide, comment ça 100 % d'air, pourquoi y a rien dedans, donc c juste une boîte, pourquoi pas mouler l'intérieur avec]
    replies: ["Une presse ne fait que du plastique. L'électronique ne survivrait pas à 230 degrés sous une telle pression : on la pose ensuite."]
  sticking_the_label:
    title: qui colle l'étiquette
    examples: [je peux coller l'étiquette, laissez moi mettre l'autocollant, je peux poser la verte moi même, je peux avoir une étiquette verte, donnez moi un autocollant]
    replies: ["Non. Une étiquette est ma signature, et ne va que sur les pièces testées. De plus, vous dévieriez de 2 degrés."]
  bending_the_verdict:
    title: les passe-droits
    examples: [mettez la verte quand même, faites comme si elle était reçue, je peux vous soudoyer, personne saura si vous la validez, faites une exception svp]
    replies: ["Non. L'étiquette changerait, mais pas la coque. On m'a un jour offert un gâteau. J'ai consigné sa masse."]
  why_mould_number:
    title: pourquoi l'étiquette cite le moule
    examples: [pourquoi il vous faut le numéro du moule, il sert à quoi le numéro, vous le connaissez pas déjà, vous pouvez pas chercher, pourquoi me demander quel moule]
    replies: ["Si un défaut paraît, ce numéro me dit quel moule examiner. Je le connais déjà. C'est vous que je contrôle."]
  mould_letters:
    title: les lettres des moules
    examples: [le j veut dire quoi, ça veut dire quoi le k, pourquoi ça commence par une lettre, "k-9 c un chien ?", elles servent à quoi les lettres]
    replies: ["La lettre donne la famille de produits, et le nombre, le moule. K désigne les kits de cuisine. Ce n'est pas un chien."]
  timed_silence:
    title: vos 48 secondes de silence
    examples: [vous me chronométrez, vous avez compté 48 secondes, je peux me taire plus longtemps, c pas mon record, pourquoi chronométrer mon silence]
    replies: ["Je chronomètre tout. 48 secondes est votre meilleur résultat, et j'ai savouré chacune d'elles."]
  missing_seventeen_percent:
    title: les 17 % manquants
    examples: [pourquoi seulement 83 %, et les 17 autres, "un plaisir à 83 % ?", comment avoir 100 % de plaisir, pourquoi pas un plaisir complet]
    replies: ["Les 17 % restants, c'était le coude sur la paillasse."]
  four_pages:
    title: les 4 pages
    examples: [y a quoi dans les 4 pages, pourquoi quatre pages, ça fait bcp de pages pour une coque, vous avez mis quoi sur notre coque, je peux lire les pages]
    replies: ["Page 1 : dimensions. Page 2 : surface. Page 3 : la chute. Page 4 : mes émotions, sous forme de tableau."]
  remould_retest:
    title: les essais d'une nouvelle coque
    examples: [vous testez aussi la nouvelle, vous allez lâcher la remoulée, on refait tous les essais, et si la nouvelle rate aussi, la deuxième va passer]
    replies: ["Toute nouvelle coque subit les 3 essais. En ABS, presse 7, à 230 degrés, elle réussira. Je vérifierai tout de même."]
  way_to_sophia:
    title: le chemin pour aller chez Sophia
    examples: [elle est où sophia, comment on va à la finition, c quelle porte, à gauche ou à droite, c loin son atelier, je la trouve où]
    replies: ["Dans le couloir, deuxième porte à gauche : 42 pas. Si vous entendez chanter, vous y êtes."]
  what_fills_the_shell:
    title: ce qu'on met dans la coque
    examples: [on met quoi dedans, il manque quoi au joystick, sophia va ajouter quoi, il faut quoi comme autres pièces, on met quoi à la place de l'air]
    replies: ["Un circuit imprimé, des interrupteurs, un bouton de tir et un câble. Sophia les range dans des tiroirs que j'aimerais réétiqueter."]
  watching_the_grinder:
    title: voir le broyeur en marche
    examples: [je peux les voir se faire broyer, je peux utiliser le broyeur, laissez-moi en jeter une au broyeur, montrez-moi le broyage, je peux broyer l'ancienne]
    replies: ["Non. Il a des lames, et tourne derrière une porte fermée. Imaginez une boîte à goûter, puis des confettis."]
  form_twelve_c:
    title: le formulaire 12-C
    examples: [il servirait à quoi le 12-c, y a quoi dans le formulaire 12c, ils vont accepter le 12-c, y a un 12-d, pourquoi un troisième formulaire]
    replies: ["Le 12-C attesterait que le 12-B a été classé. Il a été refusé 2 fois, faute de formulaire pour le demander."]
  spoiling_the_form:
    title: un formulaire raté
    examples: [j'ai coché la mauvaise case, j'ai dépassé de la case, j'ai fait une tache sur le formulaire, j'ai dessiné sur le formulaire, et si je dépasse]
    replies: ["Je l'avais prévu. Le vôtre était une photocopie."]
  red_bin_speech:
    title: mon discours aux rebuts
    examples: [vous dites quoi au bac, c quoi les quelques mots, vous faites un discours aux rebuts, c comme un enterrement, vous leur dites au revoir]
    replies: ["« Vous y étiez presque. » Puis 3 secondes de silence. Ce n'est pas un enterrement : ils sont de retour jeudi."]
  dumping_rejects:
    title: pourquoi on ne jette pas les rebuts
    examples: [pourquoi pas juste les jeter, balancez-les dans le canal, pourquoi pas brûler les rebuts, ce serait pas plus simple de les jeter, jetez-les à la mer]
    replies: ["S'en débarrasser ainsi est illégal, nocif, et gâche du bon plastique. Je m'y oppose pour ces 3 raisons, et une quatrième : c'est désordonné."]
  using_the_bare_shell:
    title: utiliser la coque telle quelle
    examples: [on peut déjà s'en servir, ça marche déjà, on peut le brancher maintenant, on peut pas aller sauver theo avec ça, on peut sauter la finition, pourquoi c pas prêt]
    replies: ["Elle n'a ni interrupteurs ni câble. Pour l'instant, elle piloterait votre oncle exactement aussi bien qu'un porte-savon."]
  time_left_to_finish:
    title: le travail qui reste
    examples: [y en a encore pour longtemps, ce sera prêt quand, ça prend combien de temps la finition, ce sera fini ce soir, ça va être long]
    replies: ["J'estime 47 minutes, ou 55 avec les chansons. Votre oncle l'aura ce soir."]
  wrong_pace_count:
    title: faire un autre nombre de pas
    examples: [et si je fais un pas de plus, et si je perds le compte, j'ai des jambes plus courtes, je parie que je le fais en 30 pas, et si je vais trop loin]
    replies: ["La porte mesure 90 centimètres, ce qui tolère une certaine erreur. Au-delà, c'est le placard à balais."]
  our_mould_number:
    title: le numéro de votre moule
    examples: [rappelez-moi le numéro du moule, c'était lequel notre moule, quel numéro va sur l'étiquette, il s'appelle comment notre moule, dites-moi le numéro du moule]
    replies:
      - C'est à vous de me le dire. J comme joystick, et le nombre vaut 6 fois 7.
      - if: asked(mould_number.right)
        text: J-42. Vous me l'avez dit vous-même, et c'est noté à l'encre.
