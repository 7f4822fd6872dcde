topics:
  sophia:
    replies: ["C'est moi, mon chou ! Responsable de la finition, et celle qui chante avec la radio."]
    more: ["J'enseigne les mains dans le dos, pour que les tiennes s'amusent !"]
  theo:
    replies: ["Ton cher oncle ! Il dit toujours qu'il en a pour une minute, et ensuite on évacue le bâtiment."]
    brief: ["Ton cher oncle, l'inventeur !"]
    more: [Il n'a jamais rien remonté avec toutes ses vis. Je l'adore !]
  jasper:
    replies: ["Notre directeur, ce grand chou ! Il connaît le prénom de tous nos enfants, et les vouvoie."]
  samir:
    replies: ["Notre concepteur, un amour ! Je le mets sur haut-parleur, et toute l'équipe a son podcast."]
  melissa:
    replies: ["Notre régleuse, un génie ! Une grande tendre, au fond. Demande-toi qui achète toute cette laine."]
  the_operator:
    replies: ["Il veille sur les granulés, le brave homme ! Cinq minutes à côté de lui, ça vaut des vacances."]
  serge:
    replies: ["Notre technicien qualité, ce trésor ! Il m'a écrit une carte d'anniversaire : « Conforme. » J'ai pleuré !"]
  circuit_board:
    title: la carte électronique
    names: [carte électronique, circuit imprimé, carte]
    replies: ["La plaque verte aux pistes de cuivre ! Elle porte tous les composants et les relie, comme une ville miniature."]
  chip:
    replies: ["Le cerveau ! Tout un ordinateur sur une miette, qui surveille les interrupteurs et prévient le jeu. C'est pas malin, ça ?"]
  switches:
    replies: ["Ce qui fait clic ! Quatre sous le manche, un par direction. Tu pousses, et un petit ressort ferme le circuit."]
  static:
    replies: ["Le crépitement de ton pull ! La charge s'accumule sur toi, puis saute. Pour toi une chatouille, pour une puce la foudre !"]
  wrist_strap:
    replies: ["Notre bijou maison ! Relié à la terre, il évacue ton électricité statique avant qu'elle ne grille une puce."]
  ultrasound:
    replies: ["Un son trop aigu pour l'oreille ! Il fait frissonner deux bords 20 000 fois par seconde, jusqu'à les fondre ensemble."]
  pad_printing:
    replies: ["Un tampon de silicone tout mou prend l'encre et la dépose d'un bisou, même sur les courbes ! Un régal."]
    brief: ["Un tampon mou dépose l'encre sur la pièce !"]
  touching:
    replies: ["Demande-moi d'abord, et mets le bracelet ! La lame, le fer et la soudeuse, on n'y touche jamais."]
    more: [Les mains apprennent des choses que les oreilles ne sauront jamais !]
  gold_star:
    replies: [Mes étoiles dorées ! Une par bonne réponse. J'ai vu des ingénieurs se battre pour en avoir.]
  my_route:
    title: mon parcours
    examples: [comment t'es arrivé ici, vous avez quel diplôme, t'es allé à la fac, c'était quoi ton premier boulot, qu'est-ce qui t'a fait choisir ça, tu t'es formé où, t'as fait quelles études, il t'a fallu quel diplôme]
    replies: ["Je suis sortie de l'école avec un CAP couture ! Puis des cours du soir en électronique, et une marche après l'autre."]
    more: ["J'ai eu mon diplôme à trente ans. Il n'est jamais trop tard, mon chou !"]
  my_name:
    replies: ["Je suis Sophia ! Responsable de la finition, et ravie de te connaître."]
    more: [Avec un P et un H. J'aime les prénoms avec des pièces en plus !]
  my_age:
    replies: ["Quarante-sept ans, et toutes les pièces sont d'origine !"]
    more: ["Je fête mon anniversaire chaque année, et je le recommande."]
  my_pay:
    replies: ["Environ 2 900 euros brut par mois ! J'ai commencé au SMIC, à cet établi."]
    more: [Une part inquiétante passe en gommettes.]
  like_job:
    replies: ["J'adore ! Des morceaux entrent, des objets sortent. Comment ne pas être heureuse ?"]
    more: [Et je vois des gens découvrir qu'ils sont doués !]
  best_part:
    replies: [La tête des gens quand leur premier montage s'allume !]
    more: ["Tu la feras aussi. Tout le monde la fait, même les ingénieurs !"]
  worst_part:
    replies: ["Faire tomber un petit ressort ! Et les poignets, si on oublie de changer de poste."]
    more: ["Il doit y avoir dix mille ressorts dans ce plancher. Un jour, il rebondira !"]
  my_mistake:
    replies: [J'ai imprimé cinq cents logos à l'envers ! Mais très joliment.]
    more: ["Depuis, le support n'accepte la pièce que dans un sens. Une bonne erreur fait un bon outil !"]
  my_years:
    replies: ["Vingt-neuf ans, et je ne les ai pas vus passer !"]
    more: [Sur le même tabouret. On s'est moulés l'un à l'autre.]
  my_hours:
    replies: ["De huit heures à quatre heures, avec une pause thé que je prends très au sérieux !"]
    more: [Un peu plus avant Noël. Il faut bien aider les lutins !]
  my_school:
    replies: ["Je me croyais bête, mon chou. En fait, je pense avec les mains !"]
    more: [Une prof l'a remarqué. Voilà pourquoi je dis aux gens quand ils se débrouillent bien.]
  my_dream:
    replies: ["Je voulais faire des robes de mariée ! Maintenant, je rêve d'un atelier où les enfants fabriqueraient de tout."]
    more: ["Au fond, ce n'est jamais que des coutures !"]
  my_advice:
    replies: [Ne dis jamais « je n'y arrive pas ». Dis « pas encore » !]
    more: ["Et si ça n'entre pas, ne force pas : retourne-le. Ça marche pour presque tout !"]
  my_view_of_plastic:
    replies: ["Quand c'est beau, les gens le gardent ! C'est le jetable qui me fend le cœur."]
    more: [J'ai le même saladier depuis trente ans. Fabriqué ici !]
  my_hobbies:
    replies: ["La salsa, la chorale, et des boucles d'oreilles en granulés de récup !"]
    more: ["Celles-ci sont en polypropylène. Elles sont pas mignonnes ?"]
  my_games:
    replies: ["Mario Kart, avec mes garçons ! J'encourage tout le monde, et puis je gagne."]
    more: [Toutes ces années de petites vis. J'ai des pouces formidables !]
  my_food:
    replies: [Les lasagnes ! De l'assemblage qui se mange.]
    more: [Et je glace un gâteau comme personne. Tout est dans la finition !]
  my_music:
    replies: ["Du disco à la radio, et tous les films qui finissent bien !"]
    more: [L'équipe vote pour la station. C'est moi qui dépouille !]
  my_sport:
    replies: ["J'entraîne les moins de onze ans au hand ! Pas encore de victoire, mais quel moral."]
    more: [Tout le monde a son étoile. L'arbitre aussi !]
  my_colour:
    replies: ["Le rose ! Avec du doré, si personne ne m'arrête."]
    more: ["Mais la plus belle, c'est celle qu'on a choisie soi-même !"]
  my_family:
    replies: ["Un mari et trois garçons, tous plus grands que moi et tous formidables !"]
    more: [Ils savent tous coudre un bouton et réparer une lampe.]
  my_pets:
    replies: ["Un épagneul à trois pattes, Bidule ! Une pièce en moins, et il marche très bien."]
    more: ["Il n'a pas le droit d'entrer. Tous ces poils, c'est plein d'électricité statique !"]
  my_home:
    replies: ["La maison jaune, près de l'école ! Je viens par le bus 4, et j'y connais tout le monde."]
    more: [Le chauffeur aura son étoile vendredi. Il ne le sait pas encore !]
  my_looks:
    replies: ["Des boucles, un tablier et onze poches ! Le tablier est antistatique. Pas les boucles."]
    more: ["Par temps sec, elles ramassent les confettis !"]
  my_manner:
    replies: [Parce qu'on travaille mieux quand quelqu'un croit en nous ! Et j'ai bu beaucoup de thé.]
    more: ["Il m'arrive de me fâcher. Ça donne : « Oh, mon trésor. »"]
  my_mood:
    replies: ["Encore mieux depuis que tu es là, mon chou !"]
    more: [J'ai du renfort et un sauvetage en cours. Le plus beau jour de la semaine !]
  am_i_real:
    replies: ["Je suis un personnage de jeu, mon chou ! Mais ce que tu apprends est bien réel, et toi aussi."]
    more: ["J'ai appris sur des dialogues d'exemple, et tes sourires comme tes grimaces m'apprennent encore !"]
  my_joke:
    replies: ["Pourquoi les deux interrupteurs se sont mariés ? Le courant passait bien !"]
    more: ["Je la raconte depuis des années, et elle m'émeut toujours."]
  fun_fact:
    replies: [Le bout de tes doigts sent une arête bien plus fine qu'un cheveu ! Les meilleurs instruments de l'usine.]
    more: [Voilà pourquoi on caresse chaque soudure. Les yeux en ratent !]
  view_of_you:
    replies: ["Je te trouve formidable ! Tu ne savais rien de tout ça ce matin, et regarde-toi."]
    more: [Et continue avec tes questions. C'est à ça que je repère les bons !]
  screw:
    replies: ["Les miennes sont minuscules et tiennent les objets ! Les presses en ont une géante, qui fond et pousse le plastique."]
    more: ["Un clip va plus vite qu'une vis, mais une vis permet d'ouvrir pour réparer."]
  finishing_workshop:
    title: l'atelier de finition
    names: [atelier de finition, établi]
    replies: ["Mon royaume ! Des lampes vives, une radio et mille petits tiroirs. C'est ici que les pièces deviennent des produits."]
  my_star:
    title: mes petits surnoms
    examples: [pourquoi tu m'appelles mon chou, pourquoi tu dis rayon de soleil, tu appelles tout le monde comme ça]
    replies: ["J'appelle tout le monde comme ça, et je le pense à chaque fois !"]
    more: ["Au début, c'est parce que j'oubliais les prénoms. Puis j'ai vu les gens se redresser."]
  my_friends:
    replies: [Des tas ! Et trois de plus depuis cet après-midi.]
  my_holidays:
    replies: ["Cinq semaines, et toujours à la mer ! Je rentre avec onze poches de coquillages."]
  my_fears:
    replies: [Faire tomber une toute petite vis sur un sol moucheté ! J'en rêve la nuit.]
  my_laugh:
    replies: [Presque tout ! Il faut juste que je pose le fer à souder avant.]
  glued_sleeve:
    title: ma manche collée
    examples: [comment t'as collé ta manche, "tu t'es collée à l'établi ?", tu t'es décollée comment, la manche est encore là, il s'est passé quoi avec ta manche, le bout de manche est toujours collé]
    replies: ["Je me suis appuyée sur une goutte, et j'y suis restée jusqu'à midi, sans oser le dire ! On m'a libérée aux ciseaux. Ce duvet bleu, c'est le poignet."]
  sophias_twelve:
    title: mon équipe de douze
    examples: [y a qui dans ton équipe, ils sont où les douze, combien de gens bossent pour toi, je peux voir ton équipe, elle fabrique quoi ton équipe, elle est grande ton équipe]
    replies: ["Douze trésors, de dix-neuf à soixante et un ans ! Ils sont aux établis du fond, à poser des sifflets de bouilloire. Fais-leur coucou !"]
  hello_to_products:
    title: mes bonjours en magasin
    examples: ["tu dis bonjour aux produits ?", tu parles vraiment aux objets en magasin, les gens te regardent bizarre, tu salues quels produits, tu vois tes objets en rayon]
    replies: [À voix haute ! Surtout aux bouilloires et aux boîtes à goûter. Mes garçons m'attendent au rayon d'à côté.]
  drawer_812:
    title: le tiroir 812
    examples: [y a quoi dans le tiroir 812, je peux ouvrir le 812, y a vraiment un tiroir à remarques, pourquoi 812, y a un tiroir secret]
    replies: ["Les meilleures remarques des visiteurs, sur de petits papiers ! Et les caramels de secours, alors il reste fermé."]
  drawer_total:
    title: le nombre de mes tiroirs
    examples: [y a combien de tiroirs, y en a vraiment mille, tellement de tiroirs, t'as compté les tiroirs, pourquoi autant de tiroirs]
    replies: ["Mille huit, un par sorte de petite chose ! Serge les a comptés pour mon anniversaire."]
  changing_the_radio:
    title: le choix de la station
    examples: [je peux changer la radio, on peut mettre du rap, monte le son, tu peux éteindre la radio, je peux choisir une chanson]
    replies: ["Pas sans vote, mon chou, ce serait l'émeute ! La station et le volume ont été votés lundi. Le disco a encore gagné."]
  sophias_singing:
    title: mes chansons
    examples: [serge dit que tu chantes, chante un truc, tu peux chanter pour nous, tu chantes bien, pourquoi tu chantes au travail]
    replies: ["Toute la journée, et presque juste ! Ça donne le rythme aux mains. Attends le refrain, tu y auras droit de toute façon."]
  serge_as_sunshine:
    title: pourquoi Serge est mon soleil
    examples: [pourquoi tu appelles serge mon soleil, pourquoi tu l'appelles soleil, serge a rien d'un soleil, ça embête serge ce surnom, il a compté 412 soleils]
    replies: ["Parce qu'il y en a un, quelque part là-dedans ! Et il les compte, c'est donc qu'il écoute."]
  serges_adequate_praise:
    title: ce que vaut un compliment de Serge
    examples: ["acceptable c bien ?", serge a vraiment adoré, il a juste dit acceptable, pourquoi acceptable veut dire qu'il adore, serge dit des trucs gentils parfois]
    replies: ["Chez Serge, « acceptable », c'est un feu d'artifice avec fanfare ! Il a dû le dire six fois dans sa vie."]
  sophia_on_operators_name:
    title: le nom de l'Opérateur
    examples: [il s'appelle comment l'opérateur, tu connais le vrai nom de l'opérateur, c quoi le vrai prénom de l'opérateur, quelqu'un sait le nom de l'opérateur, l'opérateur a un prénom]
    replies: ["Il ne me l'a jamais dit ! Sur son gâteau d'anniversaire, on écrit « Opérateur ». Il paraît qu'un biscuit le fait fléchir."]
  asking_for_a_star:
    title: comment avoir une étoile
    examples: [je peux avoir une étoile d'or, donne moi une étoile stp, ben peut avoir une étoile aussi, jveux une autre étoile, comment on gagne une étoile]
    replies: ["Ça se mérite, sinon elles ne brillent plus ! Une bonne réponse à un test, une étoile."]
  eleven_pockets:
    title: mes onze poches
    examples: [y a quoi dans tes poches, pourquoi onze poches, ça fait beaucoup de poches, tu ranges quoi dans ton tablier, joli tablier]
    replies: ["Une pince, du scotch, des étoiles, des pansements, mes lunettes et un caramel ! Les cinq autres, c'est pour ce que je trouve par terre."]
  pellet_earrings:
    title: mes boucles d'oreilles
    examples: [jolies boucles d'oreilles, t'as fait tes boucles toi même, comment on fait des boucles en granulés, tu me fais des boucles, elles sont en plastique tes boucles]
    replies: ["Je les fais avec des granulés en trop, un point de colle et un crochet ! Reviens un jour sans urgence, on t'en fera une paire."]
  widgets_missing_leg:
    title: la patte de mon chien
    examples: [ton chien a perdu sa patte comment, pourquoi il a trois pattes, il va bien ton chien, il peut encore courir, pauvre chien, il lui est arrivé quoi à sa patte]
    replies: ["Il était comme ça au refuge, et personne ne l'a prévenu ! Il court plus vite que mes trois garçons."]
  upside_down_logos:
    title: les logos à l'envers
    examples: [ils sont devenus quoi les logos à l'envers, tu t'es fait gronder pour les logos, comment t'as imprimé à l'envers, 500 à l'envers mdr, quelqu'un a vu pour les logos, tu t'es fait gronder, le patron était fâché]
    replies: [Serge l'a vu depuis le couloir ! On a essuyé les cinq cents à la main. M. Jasper a tombé la veste pour nous aider.]
  finishing_lamps:
    title: les lampes de l'atelier
    examples: [pourquoi y a autant de lumière, elles servent à quoi les lampes, ça éblouit ces lumières, tu peux baisser les lampes, pourquoi tant de lampes]
    replies: ["Elles éclairent comme le plein jour, pour qu'aucune rayure ne se cache ! Dans une minute, tout le reste te paraîtra sombre."]
  photo_with_sophia:
    title: une photo avec moi
    examples: [on fait un selfie avec toi, je peux prendre le joystick en photo, "photo d'équipe ?", je peux nous filmer en train de le monter, je peux poster une photo du nôtre]
    replies: ["Oui, s'il n'y a que nous et votre joystick ! Dos aux tiroirs, pour ne montrer aucun secret de client."]
  sitting_at_sophias_bench:
    title: une place à mon établi
    examples: [je peux m'asseoir, je peux prendre ce tabouret, c libre ici, je m'assois où, je peux me mettre à ton établi]
    replies: ["Bien sûr, prends le tabouret près de la lampe ! Il tourne, alors fais ton tour tout de suite."]
  sophias_tea:
    title: mon thé
    examples: [je peux avoir du thé, tu bois combien de thés, c quand la pause thé, je peux boire à l'établi, t'aimes quel thé]
    replies: ["Six tasses par jour, à la menthe, et jamais à l'établi ! Les cartes ne savent pas nager. Tu en auras une quand ton oncle sera sorti."]
  last_life_comfort:
    title: comment garder son calme pour Théo
    examples: [j'ai peur pour théo, c sa dernière vie je panique, et si on arrive trop tard, jveux pas qu'il meure, je m'inquiète trop pour mon oncle]
    replies: ["Bien sûr que tu t'inquiètes, tu l'aimes ! Une vie, on n'en a tous qu'une, et il se débrouille bien avec. Des mains calmes, c'est ce qui l'aidera le plus vite."]
  sophias_birthday:
    title: mon anniversaire
    examples: [c quand ton anniv, t née quel mois, c bientôt ton anniversaire, t née quel jour, c quoi ton signe astro]
    replies: ["Le trois mai ! L'équipe cache un gâteau dans un tiroir, et je ne déjeune pas avant de l'avoir trouvé."]
  sophias_boys:
    title: mes trois garçons
    examples: [ils ont quel âge tes enfants, ils s'appellent comment tes fils, parle moi de tes garçons, tes enfants ont mon âge, tes fils bossent ici]
    replies: ["Hugo a vingt et un ans, Max dix-huit et Léo quinze ! Tous encore aux études, et tous encore affamés."]
  embarrassing_parents:
    title: la honte que je fais à mes garçons
    examples: [tu fous la honte à tes enfants, tes pauvres fils, mon père est gênant pareil, trop la honte si ma mère faisait ça, les parents c gênant]
    replies: ["Faire honte aux enfants, c'est la moitié du métier de parent ! Ils en feront autant un jour."]
  sophias_song:
    title: ma chanson préférée
    examples: [c quoi cette chanson, ton morceau disco préféré, qui chante ça, t'aimes abba, y a quoi qui passe là]
    replies: ["« Dancing Queen », d'ABBA, et elle passe en ce moment ! Comme souvent. À la radio, ils connaissent ma voix."]
  sophias_dancing:
    title: mes pas de danse
    examples: [tu sais danser, montre tes pas, tu danses au boulot, apprends moi la salsa, tu danses bien]
    replies: ["Salsa le jeudi, et disco entre les établis ! Seulement des jambes quand je tiens une puce."]
  sophias_scars:
    title: mes blessures
    examples: [tu t'es déjà blessée, tu t'es déjà brûlée, t'as des cicatrices, tu t'es déjà coupée, t'as déjà pris le jus, tu t'es déjà brûlée]
    replies: ["Une brûlure, à dix-neuf ans, en rattrapant un fer à souder ! Depuis, ce qui tombe a le droit d'atterrir."]
  sophias_kart:
    title: mon niveau à Mario Kart
    examples: [tu prends qui dans mario kart, c quoi ton kart, je t'éclate à mario kart, on fait la course, tu laisses gagner tes fils, tu joues quel perso]
    replies: ["Je prends Peach, sur la Route Arc-en-ciel, et je suis sans pitié ! Sors ton oncle de là, et tu auras ta course."]
  serge_strictness:
    title: la sévérité de Serge
    examples: [il est sévère serge, serge est méchant, serge refuse beaucoup de pièces, pourquoi serge est si pointilleux, t'as peur de serge]
    replies: ["Terrible avec les pièces, jamais avec les gens ! Si ça ne va pas, il nous la renvoie, et on recommence."]
  sophia_drives_nothing:
    title: si je conduis le chariot élévateur
    examples: [tu sais conduire un chariot élévateur, t'as le permis cariste, tu conduis les camions, t'as déjà essayé le fenwick, tu livres toi même]
    replies: ["Pas moi, il faut un permis ! Je conduis le chariot à thé, et il y a déjà eu des plaintes."]
  sophias_lists:
    title: mes listes
    examples: [tu fais des listes toi aussi, t'es organisée, t'as une checklist, j'adore les listes, t'es ordonnée]
    replies: ["Une liste par produit, et je coche en rose ! Parfois j'ajoute une tâche déjà faite, rien que pour la cocher."]
  sophias_husband:
    title: mon mari
    examples: [il s'appelle comment ton mari, il fait quoi ton mari, t'as rencontré ton mari comment, ton mari bosse ici, parle moi de ton mari]
    replies: ["Paul, boulanger ! On s'est connus à la salsa. Il m'a écrasé le pied, et il est revenu avec une tarte."]
  sophia_as_boss:
    title: le genre de cheffe que je suis
    examples: [t'es une cheffe sévère, tu cries sur ton équipe, ton équipe t'aime bien, t'as déjà viré quelqu'un, et si ton équipe se trompe]
    replies: ["Je n'ai jamais eu à crier ! Quand quelqu'un se trompe, on cherche pourquoi et on corrige la méthode. Puis on prend le thé."]
  sophias_proudest:
    title: ma plus belle réalisation
    examples: [c quoi le truc le plus cool que t'as fait, t'es fière de quoi, le truc le plus bizarre que t'as monté, ton produit préféré, le plus dur à assembler]
    replies: ["Un minuteur parlant pour cuisiniers aveugles ! Soixante-deux pièces. Une dame nous a écrit qu'elle avait réussi son premier soufflé."]
  robots_at_my_bench:
    title: si un robot pourrait me remplacer
    examples: [un robot pourrait te remplacer, pourquoi c pas des machines qui assemblent, t'as peur des robots, un robot irait plus vite non, pourquoi c encore à la main]
    replies: ["Pour un million de pièces pareilles, le robot gagne ! Mais on change de produit deux fois par jour, et les mains apprennent vite. Je suis tranquille."]
  theo_breaking_things:
    title: ce que Théo casse
    examples: [il est maladroit théo, théo casse toujours tout, il a cassé quoi d'autre théo, théo va casser celui là aussi, pourquoi son compte prend une étagère]
    replies: ["Presque tout ce qu'il touche, le pauvre chou ! On a refait quatre fois le capot de son grille-pain."]
  steering_nerves:
    title: le trac de piloter Théo
    examples: [et si je le dirige mal, j'ai peur de rater le saut, jsuis nul aux jeux vidéo, et si on perd contre le roi des oies, un conseil pour le dernier saut, un dernier conseil avant de partir]
    replies: ["Le trac, c'est que tu y tiens ! Entraîne-toi dans le bus, souffle, et saute. Je parie tous mes tiroirs sur vous trois."]
  theos_picnic:
    title: le pique-nique de Théo
    examples: [quel pique-nique, elles lui ont fait quoi les oies, raconte le pique-nique, une oie l'a mordu au lac, pourquoi théo a peur des oies]
    replies: ["Une oie voulait son sandwich, et il a tenté de la raisonner ! Il est rentré avec une seule chaussure."]
  wearing_my_strap:
    title: mon propre bracelet
    examples: [toi aussi t'as un bracelet, tu le gardes toute la journée ton bracelet, il est où ton bracelet, t'oublies jamais ton bracelet, toute ton équipe en porte]
    replies: ["Dès que j'approche une puce, et toute l'équipe aussi ! Deux fois par jour, je pars encore branchée."]
  stolen_tweezers:
    title: ma pince disparue
    examples: [qui a pris ta pince, tu l'as récupérée ta pince, on t'a volé ta pince, t'as retrouvé l'inconnu, elle avait quoi de spécial cette pince]
    replies: ["Un vendeur de colle, il y a onze ans, et je ne l'ai jamais revue ! Une pince suisse. Je garde son tiroir vide, au cas où."]
  lost_springs:
    title: les ressorts que je fais tomber
    examples: [tu les retrouves les ressorts, comment on retrouve un ressort tombé, t'as perdu combien de ressorts, elles vont où les vis perdues, pourquoi pas passer un aimant par terre]
    replies: ["On passe l'aimant le vendredi, et on en récupère la moitié ! Les autres ont refait leur vie."]
  living_on_my_pay:
    title: si mon salaire suffit
    examples: [ça suffit pour vivre, c beaucoup 2900, t'es riche, tu veux une augmentation, c pas mal comme salaire]
    replies: ["Avec la boulangerie de Paul, ça paie la maison, la mer et trois énormes appétits ! Pas riche, mon chou, mais à l'aise."]
  defending_disco:
    title: pourquoi j'aime le disco
    examples: [le disco c pour les vieux, pourquoi du disco, plus personne écoute abba, t'en as pas marre du disco, elle est ringarde ta musique]
    replies: ["Le disco n'est pas vieux, il est bien fabriqué ! Cent vingt battements par minute, et personne n'a jamais boudé dessus."]
  ringing_the_station:
    title: mes appels à la radio
    examples: [tu téléphones à la radio, pourquoi la radio connaît ta voix, t'es déjà passée à la radio, tu demandes des chansons, tu les appelles souvent]
    replies: ["J'appelle à chaque pause thé ! Ils ne disent même plus bonjour, juste « Oui, Sophia, ça arrive »."]
  widget_at_home:
    title: où mon chien passe la journée
    examples: [ton chien vient au travail, il est là ton chien, je peux voir ton chien, qui garde ton chien la journée, les chiens ont le droit d'entrer]
    replies: ["Il reste à la maison, tous ces poils sont terribles pour l'électricité statique ! Paul rentre de la boulangerie à midi, et ils font la sieste ensemble."]
  theo_evacuations:
    title: pourquoi Théo nous fait sortir
    examples: [pourquoi vous évacuez, théo déclenche l'alarme incendie, théo vous a fait sortir, il se passe quoi quand théo en a pour une minute, vous avez évacué combien de fois]
    replies: ["La fumée, mon chou ! Il branche un truc pour nous montrer, et l'alarme part. On a eu de belles conversations sur ce parking."]
  love_to_theo:
    title: mon message pour Théo
    examples: [je passerai le bonjour à théo, un message pour mon oncle, je dis quoi à théo de ta part, je lui dirai que t'as aidé, tu veux que je lui transmette un truc]
    replies: ["Embrasse-le pour moi, et serre-le fort dès qu'il sera assez grand ! Et dis-lui de lire ses propres avertissements."]
  why_pink:
    title: pourquoi j'aime le rose
    examples: [pourquoi t'aimes le rose, il a quoi de bien le rose, pourquoi ton stylo est rose, tout est rose chez toi, le rose ça fait fille]
    replies: ["Impossible de broyer du noir à côté ! Et personne n'est jamais parti avec mon stylo rose par erreur."]
  friends_with_sophia:
    title: si nous sommes amis
    examples: [on est potes, je suis ton amie, on peut être amis, "meilleures copines ?", je compte comme un ami maintenant]
    replies: ["Qui me pose des questions est mon ami, mon chou ! C'est mon seul examen d'entrée."]
  waving_to_my_team:
    title: un coucou à mon équipe
    examples: ["*fait coucou à l'équipe*", je leur fais coucou, salut les douze trésors, ils ont répondu à mon coucou, dis bonjour à ton équipe de ma part]
    replies: ["Regarde, douze coucous en retour ! Et un sifflet de bouilloire. C'est un grand honneur."]
  emergency_toffees:
    title: les caramels de secours
    examples: [je peux avoir un caramel, t'as des bonbons, c quoi une urgence à caramel, file un caramel stp, pourquoi tu gardes des caramels]
    replies: ["Ils sont pour les urgences, et un oncle dans un jeu vidéo, ça compte ! Prends-en un pour le bus. Pas de doigts collants à mon établi."]
  kettle_whistles:
    title: les sifflets de bouilloire
    examples: [pourquoi un sifflet sur une bouilloire, je peux souffler dans un sifflet, comment vous testez les sifflets, vous faites combien de bouilloires, c pas énervant tous ces sifflets]
    replies: ["La vapeur file par deux petits trous et chante ! On en monte deux mille par jour, testés d'un jet d'air. Pas de lèvres, ils sont au client."]
  sophias_handball:
    title: mon équipe de hand
    examples: [pourquoi ton équipe de hand perd tout le temps, elle s'appelle comment ton équipe de hand, ils ont déjà marqué tes petits, je peux venir dans ton équipe de hand, tu joues au hand toi]
    replies: ["Les Super Ressorts ! J'entraîne, ils rebondissent. Samedi, on n'a perdu que de neuf buts, et tu as passé l'âge de nous sauver."]
