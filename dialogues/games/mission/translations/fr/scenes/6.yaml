title: La presse
place: Atelier presses
intro: >-
  Trois cents kilos d'acier se balancent au bout d'un palan sans savoir où aller. L'atelier
  compte vingt presses à injecter, de la taille d'un canapé à celle de la maison de Ben. Lucas
  aime que chaque chose ait sa place. Il doit demander à Melissa quelle machine reçoit ce
  moule.
outro: >-
  La presse 7 est verte, impeccable et coiffée d'un petit bonnet tricoté dont Melissa refuse
  de parler. Ben demande si elle peut faire des croque-monsieur. « Une fois », dit Melissa.
  Lucas ajoute la presse à sa liste et souligne deux fois.
part: Presse 7
replies:
  greet:
    - Encore toi. Le moule est au crochet.
    - "{player}. On parle en marchant."
    - Toujours là. Bien. Baisse la tête.
  quit:
    - Presse 7. On s'y retrouve.
    - File. Par l'allée.
    - Bien. On bouge. Suis.
goals:
  find_machine:
    title: Trouver la machine
    topic: la bonne machine
    hints:
      - Demande-moi quelle machine utiliser.
      - Il faut une presse pour ce moule, alors demande laquelle.
      - Vingt machines ici, alors demande laquelle est la tienne.
    replies:
      - Presse 7. 80 tonnes de force de fermeture. Obligé. Le plastique entre assez fort pour rouvrir le moule.
      - La 7. 80 tonnes de force de fermeture. Environ treize éléphants. Trop peu, et le plastique fuit par le joint.
      - Presse 7. La vis fond le plastique et l'injecte. La fermeture tient le moule, 80 tonnes. Grosse pièce, grosse presse. La tienne est petite.
    examples:
      - Quelle machine faut-il utiliser ?
      - quelle presse
      - machine
      - il va où le moule
      - quelle machine prend ce moule
      - elle est ou la presse a injecter
      - il nous faut une machine pour le moule
      - c laquelle notre machine
      - ya une presse de libre
      - on met le moule dans quoi
      - trouver la machine
      - montre moi la bonne presse
      - c koi le numero de la presse
      - je cherche la machine à mouler
      - la machien stp
      - laquelle fabrique le joystick
      - on peut prendre la grosse la ?
      - on l'installe où
      - tu sais quelle machine convient
      - ok j'ai le moule quelle machine mtn
      - faut que je trouve la presse
      - on a besoin de quelle presse
      - C'EST LAQUELLE
      - on emmène ce moule où
      - aide moi a trouver la machine
      - vous pouvez m'indiquer la machine pour le j-42
      - ya trop de machines je prends laquelle
      - ou est la press
      - quelle bécane fait le moulage
      - emmène nous à la machine
      - presse d'injection ?
      - kel machine est dispo
      - on le monte sur quoi ce truc
      - j'aimerais savoir sur quelle presse ça tourne
      - parle moi de la machine qu'on va utiliser
      - wesh on est sur quelle machine
      - laquelle de ces presses est pour nous
      - je branche le moule où
      - c'est quoi qui va injecter le plastique
      - c'est cette machine ou celle-là
      - je vois pas quelle machine c'est
      - il faut une presse de quelle taille
      - notre machine c'est quel numéro
      - on a le moule, il va où
      - on le fait tourner sur laquelle
      - conduis-nous à la presse
      - on se sert de quel appareil
      - où est la machine pour le joystick
