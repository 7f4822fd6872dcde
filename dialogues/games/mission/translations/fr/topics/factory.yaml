topics:
  polyforme:
    names: [Polyforme, plasturgie]
    examples: [c'est quoi comme entreprise, ça veut dire quoi polyforme, polyforme existe vraiment, c'est quel genre d'usine]
    replies: ["Polyforme est une usine de plasturgie, qui moule des pièces pour d'autres entreprises. Son nom signifie « plusieurs formes »."]
    more: ["Elle n'existe que dans cette histoire, mais des milliers de vraies usines travaillent exactement ainsi."]
  history:
    title: l'histoire de l'usine
    names: ["1962"]
    examples: [l'usine a quel âge, qui a fondé l'entreprise, ça a été construit quand, polyforme existe depuis quand, elle a quel âge l'usine, qui a créé l'usine]
    replies: ["Polyforme a ouvert en 1962, avec une presse et une commande de seaux. Elle ronronne depuis."]
    more: [Le plastique remplaçait alors le fer-blanc et le bois dans toutes les cuisines. La fondatrice a suivi le mouvement.]
  products:
    title: ce que fabrique l'usine
    names: [peigne, peignes, brosse à dents, pince à linge, aspirateur, aspirateurs]
    examples: [vous fabriquez quoi ici, l'usine fait quoi d'autre, vous faites des jouets, vous faites des coques de téléphone, vous faites des pièces de voiture, vous faites que des joysticks]
    replies: ["Bouchons, couvercles, peignes, brosses à dents, pinces à linge, morceaux de voitures et d'aspirateurs. Tout le monde en a chez soi sans le savoir."]
    brief: ["Bouchons, couvercles, peignes et pièces de voiture."]
    more: ["Les presses restent les mêmes. On change le moule, et la machine à peignes devient machine à couvercles."]
  output:
    title: les quantités produites
    examples: [vous faites combien d'objets par jour, combien de pièces par heure, on pourrait faire combien de joysticks, vous utilisez combien de plastique par jour]
    replies: ["Plus d'un million de pièces par jour, surtout des bouchons, avec cinq tonnes de plastique. Joysticks : un seul, à ce jour."]
    brief: ["Plus d'un million de pièces par jour."]
    more: ["À trente secondes l'une, une presse sortirait 2 880 coques de joystick par jour."]
  factory_size:
    title: la taille de l'usine
    examples: [elle est grande comment l'usine, c'est immense ici, y a combien de machines, vous avez combien de presses, on se perd facilement ici, y a combien de gens dans l'usine]
    replies: ["À peu près un terrain de foot, avec vingt presses à la place des joueurs."]
    more: ["Tout est disposé dans l'ordre du travail, pour que les pièces ne reviennent jamais en arrière."]
  customers:
    title: les clients
    names: [clients, client, sous-traitant]
    examples: [qui achète vos produits, vous vendez à qui, vous travaillez pour des marques connues, tout le monde peut commander]
    replies: ["D'autres entreprises : constructeurs auto, laiteries, marques de jouets, et un inventeur qui paie en retard."]
    more: [Ils mettent leur nom sur le produit. Une usine qui fabrique pour les autres s'appelle un sous-traitant.]
  reception:
    title: l'accueil
    names: [accueil]
    examples: [à quoi sert le hall d'entrée, les visiteurs signent où, qui travaille au comptoir]
    replies: ["C'est là qu'on signe le registre, qu'on reçoit un badge et qu'on admire des bouchons, de gré ou de force."]
    more: ["Le registre compte : en cas d'incendie, il faut savoir exactement qui est à l'intérieur."]
  design_office:
    title: le bureau d'études
    names: [bureau d'études, premier étage]
    examples: [on fait quoi au bureau d'études, pourquoi autant d'écrans, y a quoi à l'étage]
    replies: ["La pièce où l'on imagine, dessine et discute les produits avant de faire fondre quoi que ce soit."]
    more: ["Une grande part du coût d'un produit, et de son effet sur la planète, se décide à ce stade."]
  plant:
    title: l'atelier presses
    names: [atelier presses]
    examples: [c'est quoi l'atelier, il se passe quoi dans l'atelier, c'est quoi le grand hall]
    replies: ["Le grand hall où tournent les presses. On y entre avec des bouchons d'oreilles, on en sort en criant."]
    more: [Il tourne jour et nuit. C'est l'endroit le plus chaud et le plus bruyant de l'usine.]
  test_lab:
    title: le labo d'essais
    names: [labo d'essais, labo, laboratoire]
    examples: [pourquoi le labo est si propre, pourquoi c'est si calme au labo, pourquoi la pièce est à 23 degrés]
    replies: ["La pièce toute blanche et silencieuse où l'on juge la production. Il y fait 23 degrés, la norme pour les plastiques."]
    more: ["Le plastique se dilate à la chaleur : une mesure ne vaut que si la température est toujours la même."]
  finishing_workshop:
    title: l'atelier de finition
    names: [atelier de finition]
    examples: [pourquoi les lampes sont si fortes, pourquoi autant de petits tiroirs, il sert à quoi cet établi]
    replies: ["Des lampes vives, une radio et mille petits tiroirs : c'est là que les pièces deviennent des produits."]
    more: ["Les lampes révèlent la moindre rayure, et un tiroir par référence évite les mélanges."]
  toilet:
    title: les toilettes
    names: [toilettes, WC]
    examples: [elles sont où les toilettes, j'ai envie de faire pipi, je peux aller aux toilettes, y a des wc, j'ai une envie pressante, où est le petit coin, je peux aller aux toilettes avant]
    replies: ["Dans le couloir, première à droite. La lunette est en polypropylène, ça compte comme de la recherche."]
    more: ["On se lave les mains après : les traces de doigts se voient sur le plastique neuf."]
  canteen:
    title: la cantine
    names: [cantine, cafétéria]
    examples: [j'ai faim, y a un truc à manger, on mange quand, je peux avoir un goûter, j'ai soif, vous avez des pauses, vous mangez où, je peux boire de l'eau, je peux manger mon goûter, je vais manger mon sandwich après]
    replies: ["Polyforme a une cantine, avec une fontaine et des frites honnêtes. Mais on ne mange pas près des machines, et le sauvetage d'abord."]
    brief: ["Il y a une cantine, mais le sauvetage d'abord."]
    more: ["On prend les pauses à tour de rôle, car les presses ne déjeunent pas."]
  badges:
    title: les badges
    names: [badges, badge, badges visiteurs]
    examples: [pourquoi il faut un badge, je peux garder le badge, je suis obligé de porter ça]
    replies: ["Le badge signale à tous que son porteur est nouveau, et risque d'aller là où il ne faut pas."]
    more: ["Un visiteur reste accompagné, et rend son badge en partant pour qu'on ne l'enferme pas."]
  bottle_caps:
    title: les bouchons
    names: [bouchon de bouteille, vitrine]
    examples: [pourquoi collectionner des bouchons, y a quoi dans la vitrine, pourquoi les bouchons sont attachés aux bouteilles, trois semaines pour un bouchon, pourquoi vous collectionnez des bouchons, c'est quoi tous ces bouchons]
    replies: ["Un bouchon doit être étanche, survivre au camion, s'ouvrir facilement et coûter un centime. Polyforme expose ses plus beaux en vitrine."]
    brief: ["Un bouchon doit être étanche, facile à ouvrir et coûter un centime."]
    more: ["Depuis 2024, dans l'Union européenne, il reste attaché à la bouteille, pour finir moins souvent sur les plages."]
  bucket:
    title: le seau commémoratif
    names: [seau commémoratif]
    examples: [pourquoi y a un seau près de l'escalier, il a quoi de spécial ce seau, c'est quoi le premier objet fabriqué ici]
    replies: ["Le tout premier objet moulé par Polyforme, en 1962. Il a sa plaque, et il fuit comme au premier jour."]
    more: ["Durer toujours, c'est le grand talent du plastique, et aussi son grand défaut."]
  fern:
    title: la fougère
    names: [fougère, plante verte]
    examples: [elle est vraie la fougère, la plante est en plastique, tout est en plastique ici]
    replies: ["La fougère de l'accueil est en polyéthylène. Quelqu'un l'arrose quand même, et personne n'ose rien dire."]
    more: [La plante verte du premier est vraie. On lui parle beaucoup.]
  the_board:
    title: le conseil d'administration
    names: [conseil d'administration]
    examples: [qui siège au conseil, le patron a un patron, c'est quoi le conseil]
    replies: [Le petit groupe qui surveille l'entreprise pour ses propriétaires. Même un directeur rend des devoirs.]
    more: ["Il se réunit quelques fois par an, vote les grosses dépenses et finit les biscuits."]
  chair:
    title: la chaise expérimentale
    names: [chaise expérimentale, chaise]
    examples: [pourquoi ben est coincé dans la chaise, tu peux le sortir de la chaise, je peux m'asseoir, elle a quoi cette chaise, tu peux sortir ben de la chaise, je peux m'asseoir là]
    replies: ["Un prototype du bureau d'études, censé épouser le corps. Il refuse encore le divorce."]
    more: [Il faut se pencher à gauche et souffler. Voilà pourquoi on teste les choses.]
  biscuits:
    title: les biscuits de secours
    names: [biscuits de secours, biscuit, biscuits]
    examples: [je peux avoir un biscuit, c'est quoi comme biscuits, pourquoi tu caches des gâteaux]
    replies: [Le bureau d'études garde des biscuits au chocolat pour les urgences. Il y a environ une urgence par heure.]
    more: ["Beaucoup de biscuits sont moulés, eux aussi, avec des bords en pente pour bien se démouler."]
  hat:
    title: le bonnet de la presse 7
    names: [bonnet, bonnet tricoté]
    examples: [pourquoi la presse a un bonnet, qui a tricoté le bonnet, c'est quoi ce petit chapeau, la machine a froid]
    replies: ["Un petit bonnet est apparu un hiver sur la presse 7. Personne n'avoue, et personne n'ose l'enlever."]
    more: [Il est posé loin de tout ce qui chauffe ou bouge. La personne qui l'a tricoté connaît très bien les presses.]
  toastie:
    title: le croque-monsieur
    names: [croque-monsieur]
    examples: [la presse peut faire des croques, on peut cuire à manger dans la machine, on peut mouler du chocolat, ça peut faire des gaufres, t'as vraiment fait un croque dedans, on peut cuire un œuf sur le fourreau, je peux réchauffer mon repas sur la presse]
    replies: ["Quelqu'un a essayé, une nuit. Le croque est sorti très plat, et le nettoyage a pris deux jours."]
    more: ["Le chocolat et les gaufres sont vraiment moulés, mais dans des machines qui n'ont jamais vu de plastique."]
  shifts:
    title: le travail posté
    names: [trois-huit, équipe de nuit, travail posté]
    examples: [ça veut dire quoi les trois huit, c'est dur de bosser la nuit, l'usine ferme des fois, les machines tournent toute la nuit]
    replies: ["Chaque équipe travaille huit heures, puis passe le relais à la suivante. Les machines, elles, ne rentrent pas chez elles."]
    more: ["La nuit est mieux payée, car le corps préférerait dormir. Relancer une presse froide gaspille du temps et du plastique."]
  noise:
    title: le bruit
    names: [bruit, clonk, pschitt, ronron]
    examples: [pourquoi c'est si bruyant, c'est quoi ce bruit, c'est quoi qui tape, pourquoi l'usine ronronne]
    replies: ["Le ronron, ce sont les pompes. Le clonk, un moule qui se ferme. Le pschitt, de l'air. Joli orchestre."]
    more: ["Un atelier peut atteindre 85 décibels, assez pour abîmer l'oreille quand on y passe ses journées."]
  smell:
    title: l'odeur
    names: [odeur, fumées]
    examples: [c'est quoi cette odeur, pourquoi ça pue, les fumées sont dangereuses, on peut respirer ici, ça pue ici]
    replies: ["Le plastique chaud sent un peu, et des hottes aspirent les fumées. Si ça pique le nez, quelque chose surchauffe."]
    more: ["Le plastique brûlé dégage des gaz nocifs : on n'en fait jamais fondre à la maison."]
  work_order:
    title: le bon de fabrication
    names: [bon de fabrication, ordre de fabrication]
    examples: [il sert à quoi le papier imprimé, pourquoi autant de paperasse, pourquoi tous ces formulaires]
    replies: ["La feuille qui dit quoi fabriquer, combien, avec quoi et pour quand. Le smiley est facultatif."]
    more: ["Elle suit le travail de salle en salle, pour que personne ne se fie à sa mémoire."]
  robots:
    title: les robots de l'usine
    names: [bras robotisé, bras robotisés, automatisation]
    examples: [y a des robots ici, les robots vont prendre ton travail, tout est automatique, l'ia va vous remplacer]
    replies: ["Des bras robotisés sortent les pièces de certaines presses. Ils ne s'ennuient jamais, mais ne remarquent que ce qu'on leur a appris à voir."]
    more: ["Les robots prennent les gestes répétitifs. Les humains les règlent, les réparent et gèrent les surprises.", "Il faut quelqu'un pour les programmer, les alimenter et les réparer, et ce sont aussi des métiers."]
  photos:
    title: les photos
    examples: [je peux prendre une photo, je peux filmer, on fait un selfie, je peux mettre ça sur tiktok, y a du wifi, je peux charger mon téléphone, je peux faire une vidéo]
    replies: ["Près des machines, le téléphone reste en poche, sauf pour surveiller un oncle. Pas de photo sans accord : certains produits sont secrets."]
    more: [Le nouveau jouet d'un client peut être moulé un an avant d'arriver en magasin.]
  souvenir:
    title: les souvenirs
    names: [souvenir, souvenirs]
    examples: [je peux en garder un, je peux en ramener chez moi, on a des trucs gratuits, tu peux me fabriquer un truc, je peux avoir un échantillon, je peux en faire un pour moi, je peux garder un granulé, je peux ramener des granulés chez moi, je peux mettre un granulé dans ma poche, je peux ramener un granulé]
    replies: ["Les pièces appartiennent aux clients, mais on a déjà vu un peigne partir dans une poche. L'oncle d'abord."]
    more: ["Tout nouvel objet demanderait son moule. Pour un seul exemplaire, mieux vaut l'imprimante 3D du collège."]
  golden_cap:
    title: le bouchon d'or
    names: [bouchon d'or, bouchon doré]
    examples: [c'est du vrai or, il sert à quoi le bouchon doré, comment donner un air de métal au plastique]
    replies: ["La plus haute distinction de Polyforme : un bouchon en or. Enfin, couleur or."]
    more: ["Le plastique « métallisé » porte souvent un film d'aluminium bien plus fin qu'un cheveu, puis un vernis teinté."]
  gold_star:
    title: les étoiles dorées
    names: [étoile dorée, étoiles dorées, étoile d'or]
    examples: [comment on gagne une étoile, elles servent à quoi les étoiles, je gagne un prix, on gagne quoi]
    replies: ["Une gommette pour une bonne réponse. Ça ne vaut rien, et des adultes feraient n'importe quoi pour en avoir une."]
    more: ["Elles vont à ceux qui ont écouté avant. Poser des questions en route, ça rapporte."]
  weather:
    title: la météo
    names: [météo]
    examples: [il fait quel temps, il pleut, il fait beau hein, il fait froid dehors, pourquoi il fait si chaud ici, y aura du soleil]
    replies: ["Gris dehors, chaud dedans. Les machines chauffent mieux qu'elles ne le voudraient."]
    more: ["La météo compte en plasturgie : par temps humide, les granulés sèchent moins vite."]
  school_visits:
    title: les visites scolaires
    examples: [y a souvent des enfants ici, ma classe peut visiter, on a le droit d'être là, vous avez beaucoup de visiteurs]
    replies: ["Des classes visitent Polyforme plusieurs fois par an, toujours accompagnées. La plupart viennent sans urgence."]
    more: [Beaucoup de vraies usines font des portes ouvertes. Le prof de techno saura lesquelles.]
  extractor:
    title: l'aspiration des fumées
    names: [aspiration, hotte, hottes]
    examples: [elle sert à quoi l'aspiration, pourquoi monter la ventilation, pourquoi ouvrir une fenêtre]
    replies: ["Un ventilateur qui avale les fumées avant qu'on les respire, comme la hotte d'une cuisine."]
    more: ["Le mieux est de les capter à la source. Une fois dispersées, c'est tout l'air de la salle qu'il faut changer."]
  probation:
    title: la période d'essai
    names: [période d'essai, à l'essai]
    examples: [pourquoi mon badge dit à l'essai, ça veut dire quoi être à l'essai, je suis puni]
    replies: ["Un temps pendant lequel on observe le nouveau venu. Sur un badge de visiteur, c'est signe que quelqu'un a été impoli."]
    more: ["La plupart des emplois commencent ainsi, pour que chacun puisse changer d'avis."]
  toothless_combs:
    title: les peignes sans dents
    names: [peignes sans dents]
    examples: [pourquoi les peignes avaient pas de dents, ils sont devenus quoi les neuf mille peignes, comment un peigne peut ne pas avoir de dents]
    replies: ["Un hiver, le plastique a figé avant d'atteindre les dents, neuf mille fois de suite. Polyforme venait d'inventer la petite règle."]
    more: ["Les recoins fins d'un moule se remplissent en dernier, et sont donc les premiers à manquer. C'est une pièce incomplète."]
  watering_can:
    title: l'arrosoir
    names: [arrosoir]
    examples: [pourquoi le premier seau fuyait, vous en avez vraiment fait un arrosoir, comment un seau peut fuir]
    replies: ["Les premiers seaux de Polyforme fuyaient : ils ont donc été vendus comme arrosoirs. Le commerce est un art."]
    more: ["Quand deux coulées de plastique se rejoignent trop froides, elles collent mal. Ce point faible s'appelle une ligne de soudure."]
  self_stirring_mug:
    title: la tasse qui touille
    names: [tasse qui touille]
    examples: [comment la tasse touille toute seule, je peux essayer la tasse, pourquoi la tasse éclabousse]
    replies: ["Un prototype du bureau d'études, avec un moteur dans le fond. Elle répartit très bien le thé, jusque sur les murs."]
    more: ["Il en existe de vraies. Souvent, un moteur caché dessous fait tourner un petit aimant dans la tasse."]
  laminating:
    title: la plastification
    names: [plastifié, plastifiée, plastifier]
    examples: [ça veut dire quoi plastifié, pourquoi plastifier un formulaire, le papier plastifié se recycle]
    replies: ["On soude à chaud une feuille entre deux films de plastique. Elle résiste ensuite au thé, aux doigts et aux excuses."]
    more: ["Papier et plastique deviennent très durs à séparer : la feuille ne va plus au bac de tri."]
  lorries:
    title: les camions
    names: [camion, camions, semi-remorque]
    examples: [un camion transporte combien, je peux monter dans le camion, il vient combien de camions ici, qui conduit les camions]
    replies: ["Les camions apportent les granulés et remportent les pièces. Un gros en charge environ 25 tonnes."]
    more: ["Les pièces sont si légères qu'un camion est plein bien avant d'être lourd. Voilà pourquoi les seaux s'emboîtent."]
  cleaning:
    title: le ménage
    examples: [qui nettoie tout ça, pourquoi tout est si bien rangé, faut passer le balai, c'est sale une usine, pourquoi c'est si propre]
    replies: ["Chaque équipe range son coin avant de partir, et des agents d'entretien font le reste. Une poussière suffit à gâcher une pièce brillante."]
    more: ["Chaque outil a sa place marquée, et un absent se voit tout de suite. La méthode n'a jamais pris dans les chambres."]
  paperwork:
    title: la paperasse
    examples: [pourquoi autant de formulaires, pourquoi vous notez tout, y a beaucoup de paperasse, qui lit tous ces rapports]
    replies: ["Les fiches sont la mémoire de l'usine. Si une pièce casse l'an prochain, elles disent qui l'a faite, quand et avec quoi."]
    more: ["La plupart sont sur ordinateur, ce qui permet d'en remplir bien plus."]
  power_cut:
    title: les coupures de courant
    examples: [et s'il y a une coupure de courant, et si y a plus d'électricité, vous avez un groupe électrogène, et si la lumière s'éteint]
    replies: ["Les presses s'arrêtent, l'éclairage de secours s'allume et le plastique fige dans les machines. Redémarrer prend des heures."]
    more: [Il faut d'abord réchauffer chaque fourreau à cœur. Une vis qui force dans du plastique dur peut casser.]
  never_stops:
    title: les arrêts de l'usine
    examples: [les machines s'arrêtent des fois, c'est ouvert à noël, l'usine ferme la nuit, ça tourne tout le temps, les presses continuent la nuit, ça tourne h24]
    replies: ["Les presses tournent jour et nuit. Elles se reposent à Noël et deux semaines en août, le temps d'une révision."]
    more: [Il paraît que ce silence est le bruit le plus étrange de l'année.]
  factory_heat:
    title: la chaleur dans l'usine
    examples: [il fait trop chaud ici, vous avez la clim, c'est un four en été, on peut ouvrir une fenêtre]
    replies: ["Vingt presses, c'est vingt radiateurs. L'été, l'atelier peut dépasser 30 degrés, d'où les ventilateurs, l'eau et les pauses en plus."]
    more: ["L'hiver, tout le monde a soudain une raison d'y passer."]
  come_back:
    title: une prochaine visite
    examples: [on peut revenir demain, on va te manquer, on se reverra, je peux revenir avec mes potes, tu te souviendras de nous]
    replies: ["Les sauveteurs sont toujours les bienvenus, et on ne les oubliera pas de sitôt. Il suffit de prévenir, et d'amener l'oncle, grandeur nature."]
    more: ["Il a des explications à donner, et une facture à regarder."]
  custom_order:
    title: les commandes sur mesure
    examples: [tu peux me faire une coque de téléphone, tu peux dessiner un truc pour moi, n'importe qui peut commander, vous pourriez fabriquer mon invention, vous pouvez faire une statue de moi]
    replies: ["Tout le monde peut commander, mais une forme neuve exige un moule neuf. La première coque coûterait 10 000 euros, la deuxième vingt centimes."]
    more: ["Pour une seule, mieux vaut une imprimante 3D. Beaucoup de collèges, de médiathèques et de fablabs en ont une."]
  rivals:
    title: les concurrents de Polyforme
    examples: [vous avez des concurrents, vous êtes la meilleure usine, y a d'autres usines comme ça, l'usine peut faire faillite]
    replies: ["La France compte quelques milliers de plasturgistes, qui visent les mêmes commandes. Polyforme tient en étant proche, rapide et soigneuse."]
    more: ["La plupart des moules appartiennent aux clients, qui peuvent les emporter ailleurs. Ça entretient la politesse."]
  fame:
    title: la célébrité
    examples: [t'es déjà passé à la télé, t'es connu, une star est déjà venue ici, l'usine est passée aux infos]
    replies: ["Polyforme est passée une fois au journal régional, onze secondes. Ses bouchons passent à la télé tous les jours, sans être au générique."]
    more: [La plupart des usines fabriquent des objets qui portent le nom d'un autre.]
  thieves:
    title: les voleurs
    examples: [quelqu'un a déjà volé un truc, y a des caméras de surveillance, et si je pique un truc, vous avez déjà été cambriolés]
    replies: ["Il y a des caméras au portail, mais peu de quoi tenter un voleur. Ce qui vaut cher est en acier, et ne tient pas dans une poche."]
    more: ["Le vrai trésor, ce sont les plans des clients, gardés par des mots de passe."]
  haunted:
    title: les fantômes
    examples: [l'usine est hantée, y a des fantômes ici, ça fait flipper la nuit, y a des rats, y a une pièce secrète]
    replies: ["Ni fantôme, ni rat, ni pièce secrète à ce jour. Les tuyaux claquent et gémissent, et on ne prévient pas les nouveaux de l'équipe de nuit."]
    more: ["Un pigeon est entré, une fois. On lui a fait un badge."]
  weapons:
    title: ce que Polyforme refuse de fabriquer
    examples: [on peut fabriquer un pistolet, vous faites des armes, tu peux faire une épée, vous pouvez faire de la fausse monnaie]
    replies: ["Rien d'interdit, et rien qui tire. Le produit le plus redouté de Polyforme est une pince à linge, oubliée sous un pied nu."]
    more: [Il y a bien eu un pistolet à eau. Les essais ont duré tout l'été.]
  do_it_yourselves:
    title: "la raison de le faire vous-mêmes"
    examples: [vous pouvez pas le faire pour nous, pourquoi c'est a nous de le faire, fais le toi]
    replies: ["Tout le monde a des commandes à livrer. L'usine prête les machines et le savoir-faire, et vous, les jambes."]
  stairs:
    title: "l'ascenseur"
    examples: [y a un ascenseur, faut prendre les escaliers, il est ou l'ascenseur]
    replies: ["Il y a un ascenseur, pour les charges et ceux qui en ont besoin. L'escalier va plus vite."]
  borrowing_tools:
    title: "le prêt des outils"
    examples: [tu me prêtes tes outils, jpeux prendre le tournevis, on peut utiliser les outils]
    replies: ["Les outils se prêtent à l'établi, sous surveillance, et retournent à leur place."]
  getting_lost:
    title: "le risque de se perdre"
    examples: [et si on se perd, y a un plan de l'usine, on peut se perdre ici]
    replies: ["Les allées peintes mènent toutes à une porte, et il y a un plan près de chaque sortie."]
  mice:
    title: "les souris dans l'usine"
    examples: [y a des rats ici, vous avez des souris, y a des araignées dans les silos]
    replies: ["Elles auraient peu à manger. La nourriture reste à la cantine, et les sacs restent fermés."]
  car_parts:
    title: les pièces de voiture faites ici
    examples: [vous faites quels morceaux de voiture, quelles pièces auto viennent d'ici, vous faites des pare-chocs, quelles voitures ont vos pièces, y a combien de plastique dans une voiture]
    replies: ["Des aérateurs, des poignées, des coques de rétroviseur et beaucoup d'agrafes. Une voiture contient bien plus de cent kilos de plastique, ce qui l'allège."]
