topics:
  jasper:
    replies: [Vous lui parlez. J'ai l'honneur de diriger cet établissement.]
    more: ["Je trouve les clients, signe les chèques et réponds de la sécurité de tous. L'époussetage est bénévole."]
  lucas:
    replies: ["Mais c'est vous-même : le jeune homme à la liste."]
    more: ["J'ai commencé par une liste, moi aussi. Elle occupe aujourd'hui onze armoires."]
  theo:
    replies: ["Votre oncle est notre client le plus imaginatif, et la raison de notre second extincteur."]
    brief: ["Votre oncle est notre client le plus imaginatif."]
    more: [J'ai beaucoup d'affection pour lui. Surtout de loin.]
  samir:
    replies: ["Notre concepteur, et des plus doués. Je lui ai un jour demandé l'heure, et j'ai manqué mon train."]
  melissa:
    replies: ["Notre régleuse, la meilleure du département. Son dernier rapport annuel disait, in extenso : « Ça va. »"]
  the_operator:
    replies: ["Le gardien de nos granulés, et l'homme le plus calme qui soit. Je compte lui demander son nom depuis des lustres."]
  serge:
    replies: ["Notre technicien qualité, et notre conscience. Il m'a retourné une carte de vœux qui n'était pas d'équerre."]
  sophia:
    replies: ["Notre responsable de la finition. Les matins gris, je passe à son établi pour m'entendre dire que je suis merveilleux."]
  odile:
    replies: ["Ma grand-mère, qui fonda cette maison en 1962 avec une presse d'occasion et pas l'ombre d'un doute."]
    more: [La banque voyait dans le plastique une mode. Elle lui envoya un seau à chaque Noël.]
  history:
    replies: ["Ma grand-mère Odile ouvrit ces portes en 1962, avec une presse et une commande de seaux."]
  polyforme:
    replies: ["Cette maison ! Nous moulons des pièces en plastique pour d'autres entreprises, depuis 1962. Le nom signifie « plusieurs formes »."]
  bottle_caps:
    replies: ["Ma collection ! Chacun doit être étanche, voyager, céder à un enfant et coûter un centime. On a bâti des cathédrales moins exigeantes."]
    brief: ["C'est ma collection de bouchons."]
  bucket:
    replies: ["Notre tout premier produit, moulé par ma grand-mère en 1962. Il fuyait alors, il fuit encore. J'admire cette constance."]
    brief: ["Notre tout premier produit, moulé par ma grand-mère en 1962."]
  our_bill:
    replies: [Loin de moi l'idée de vous faire payer. Je la réserve à votre oncle.]
    brief: [Loin de moi l'idée de vous faire payer.]
  work_here:
    replies: ["Un stage dès à présent, un apprentissage à seize ans. Écrivez-moi, {player}. À l'encre."]
    brief: ["Un stage maintenant, l'apprentissage à seize ans."]
  waistcoat:
    title: mon gilet et mon stylo
    names: [gilet, stylo plume]
    examples: [pourquoi vous portez un gilet, c'est un stylo plume, pourquoi vous époussetez, joli gilet, classe votre gilet]
    replies: ["Le gilet tient la cravate à l'écart des machines. Le stylo fut moulé ici, tout comme les boutons."]
    more: [Il faut savoir porter ce que l'on fabrique. Je fais exception pour les seaux.]
  my_job:
    title: mon travail
    examples: [c'est quoi ton métier, vous faites quoi ici, tu fais quoi toute la journée, parle-moi de ton travail, c'est quoi ton rôle, t'as un travail]
    replies: ["Je dirige. C'est-à-dire que je trouve les clients, choisis les machines, et m'inquiète pour 120 personnes."]
    more: ["Tout l'art est d'embaucher plus malin que soi, puis de ne pas gêner."]
  my_route:
    title: mon parcours
    examples: [comment t'es arrivé ici, vous avez quel diplôme, t'es allé à la fac, c'était quoi ton premier boulot, qu'est-ce qui t'a fait choisir ça, tu t'es formé où, comment vous êtes devenu directeur]
    replies: ["Un diplôme d'ingénieur, après quoi ma grand-mère me tendit un balai. J'ai ensuite occupé tous les postes, et pour finir le sien."]
    more: ["Selon elle, on ne doit donner aucun ordre que l'on n'ait d'abord reçu."]
  my_name:
    replies: ["Jasper, directeur de Polyforme. Monsieur Jasper, pour l'état civil et les fournisseurs."]
    more: ["J'ai bien un prénom, Aristide, mais je le garde pour les grandes occasions."]
  my_age:
    replies: ["Soixante-trois ans, {player}. Pour un seau, c'est à peine le rodage."]
    more: [L'usine et moi avons grandi ensemble. Elle a mieux gardé sa ligne.]
  my_pay:
    replies: ["Quelle franchise ! Quelque 7 000 euros brut par mois. Les mauvaises années, je suis payé le dernier."]
    more: [C'est près de quatre fois le salaire d'un débutant. Je tâche de m'inquiéter quatre fois plus.]
  like_job:
    replies: ["Je l'adore. En vacances, je ne dors pas, faute de ronron."]
    more: [Mon épouse a fait un enregistrement.]
  best_part:
    replies: [Voir une apprentie dépasser celui qui l'a formée.]
    more: ["Et la première pièce d'un moule neuf. J'assiste à toutes, comme à des baptêmes."]
  worst_part:
    replies: [La facture d'électricité. Je l'ouvre assis.]
    more: ["Et un carnet de commandes trop mince, car 120 familles en dépendent."]
  my_mistake:
    replies: ["En 1998, j'ai misé une fortune sur les boîtiers de cassettes. Il nous en reste quarante mille, si cela vous tente."]
    more: ["Depuis, je demande aux jeunes gens de quoi ils se servent."]
  my_years:
    replies: [Quarante ans. Je prendrai ma retraite quand j'aurai fini d'épousseter.]
    more: [La vitrine est très grande.]
  my_hours:
    replies: ["De sept heures à sept heures, et je porte des croissants à l'équipe de nuit le vendredi."]
    more: ["Je prends mon mois d'août, que je passe à visiter les usines des autres."]
  my_school:
    replies: ["Premier en latin, dernier en gymnastique. Aucun des deux ne m'a resservi."]
    more: ["C'est la chimie qui m'a conquis, le jour où le professeur fit du nylon dans un pot de confiture."]
  my_dream:
    replies: ["Je voulais être capitaine de navire. Une usine, c'est tout comme, et cela coule moins."]
    more: ["Il me reste un rêve : le musée du Bouchon. La mairie y réfléchit, lentement."]
  my_advice:
    replies: ["Interrogez celui qui fait le travail. Il sait toujours, et on le lui demande si rarement."]
    more: [Et essuyez vos pieds. Ces deux principes m'ont mené loin.]
  my_view_of_plastic:
    replies: ["Une matière noble, bien mal employée. Ravis qu'elle dure, nous avons oublié de nous demander où."]
    more: ["Mes propres bouchons ne servent guère qu'une fois, et cela me tourmente. Nous les allégeons chaque année."]
  my_hobbies:
    replies: ["Je collectionne les bouchons. J'en ai 4 212, et puis parler de chacun."]
    more: ["Je cultive aussi des roses, pour me rappeler que tout ne se moule pas."]
  my_games:
    replies: ["J'ai joué à Pong, une fois, et pense en avoir saisi le principe."]
    more: ["J'admire toutefois les manettes. De si beaux moulages, que l'on jette contre les murs."]
  my_food:
    replies: ["La crème caramel. C'est, vous l'observerez, un produit moulé."]
    more: [Avec une excellente dépouille.]
  my_music:
    replies: ["L'opéra, sur vinyle. Je goûte ainsi Verdi et le PVC tout ensemble."]
    more: ["Au cinéma, je préfère le muet. On en entend assez dans la journée."]
  my_sport:
    replies: ["Le croquet, où l'on me craint. Je préside aussi l'équipe de football de l'usine, que nul ne craint."]
    more: [Nous avons perdu onze à zéro contre la biscuiterie.]
  my_colour:
    replies: ["Le prune, comme mon gilet. Le laboratoire a mis trois semaines à le reproduire."]
    more: [Il figure au catalogue sous le nom de Violet Direction.]
  my_family:
    replies: ["Une épouse patiente, deux filles, et un petit-fils qui mâche les échantillons."]
    more: [C'est notre contrôleur le plus rigoureux.]
  my_pets:
    replies: ["Un vieux basset, nommé Bakélite."]
    more: ["Il est brun, lourd et impossible à remodeler."]
  my_home:
    replies: ["De l'autre côté du canal, dans ma maison natale. Je viens à pied."]
    more: ["De la salle de bains, je vois s'il faut remplir les silos."]
  my_looks:
    replies: ["Gilet, chaîne de montre et chapeau convenable. À l'atelier, j'ajoute des chaussures de sécurité, comme tout le monde."]
    more: [Les miennes sont cirées.]
  my_manner:
    replies: ["J'ai été élevé par une grand-mère et un dictionnaire, {player}."]
    more: ["La courtoisie ne coûte rien, et je surveille les coûts."]
  my_mood:
    replies: ["À merveille, je vous remercie. Ce n'est pas tous les jours que l'on sauve un client."]
    more: ["Avec votre oncle, c'est environ tous les deux ans."]
  am_i_real:
    replies: ["Je suis un personnage de jeu, {player}. Je m'en accommode avec dignité."]
    more: ["Mes phrases furent écrites pour moi, et j'ai appris par l'exemple quand les placer. Comme tout directeur."]
  my_joke:
    replies: ["Après m'avoir fait, on a cassé le moule. Ce fut retenu sur mon salaire."]
    more: ["Je la raconte à chaque Noël. Le personnel rit, c'est dans son contrat."]
  fun_fact:
    replies: ["Nous devons un peu le plastique au billard. Les boules étaient d'ivoire, et l'on offrit un prix pour le remplacer."]
    more: ["Les premières, en celluloïd, détonaient parfois, dit-on."]
  view_of_you:
    replies: ["Je vous trouve fort prometteur. Vous posez des questions, et ne vous appuyez pas sur la vitrine."]
    more: [La curiosité est la seule chose que nous ne sachions fabriquer.]
  the_board:
    title: le conseil d'administration
    names: [conseil d'administration, conseil]
    replies: [Cinq personnes respectables qui surveillent la maison pour ses propriétaires. Même un directeur rend ses devoirs.]
  old_words:
    title: mes mots désuets
    names: [derechef, céans, s'enquérir]
    examples: [ça veut dire quoi ces mots compliqués, ça veut dire quoi derechef, vous pouvez parler normalement]
    replies: ["« Derechef » signifie de nouveau, « céans » ici, et « s'enquérir » demander."]
    more: ["Ce sont d'excellents mots, et il faut bien que quelqu'un les sorte."]
  error_cost:
    title: le prix d'une erreur
    examples: [pourquoi une erreur dans l'acier coûte une voiture, comment ça une gomme, pourquoi dessiner d'abord et fondre ensuite]
    replies: ["Un trait faux sur le papier se gomme. Le même, taillé dans l'acier, peut coûter un moule entier."]
    more: [Or un moule vaut une automobile. J'en ai payé plusieurs que je n'ai jamais conduites.]
  lost:
    title: l'art de se perdre ici
    names: ["1987", placard à balais]
    examples: [vous étiez vraiment perdu jusqu'en 1987, il s'est passé quoi en 1987, y a quoi dans le placard à balais]
    replies: ["Les couloirs furent ajoutés un à un, par des optimistes. J'ai présidé une réunion dans le placard à balais."]
    more: ["En 1987, nous avons posé des panneaux. La productivité a bondi."]
  cassettes:
    title: les cassettes
    names: [cassette, cassettes]
    examples: [c'est quoi une cassette, pourquoi personne voulait des boîtiers de cassettes, ça servait à quoi les cassettes]
    replies: ["Un petit boîtier de ruban magnétique, où l'on gardait sa musique. On le rembobinait, au besoin, avec un crayon."]
    more: ["En 1998, le disque compact l'avait déjà détrônée. J'étais seul à l'ignorer."]
  pong:
    title: Pong
    names: [Pong]
    examples: [c'est quoi pong, il date de quand pong, c'était quoi le premier jeu vidéo]
    replies: ["Un jeu vidéo de 1972 : deux raquettes et une balle carrée. Je n'ai jamais éprouvé le besoin d'aller plus loin."]
    more: ["Ce ne fut pas le tout premier, mais le premier grand succès."]
  my_friends:
    replies: ["Je dîne le jeudi avec un concurrent. Nous sommes en désaccord depuis trente ans, avec bonheur."]
  my_holidays:
    replies: ["Cinq semaines, comme chacun ici. Je vais prendre les eaux, et j'en rapporte les bouchons."]
  my_fears:
    replies: ["Une usine silencieuse. Et votre oncle disant : « J'ai eu une idée. »"]
  my_laugh:
    replies: [Il m'arrive de glousser. Surtout devant les couvercles de la concurrence.]
  jasper_hat:
    title: "mon chapeau"
    examples: [joli chapeau, je peux essayer votre chapeau, pourquoi un chapeau à l'intérieur, c'est quoi votre chapeau, il est en plastique votre chapeau]
    replies: ["Un haut-de-forme, la seule chose chez moi qui ne soit pas moulée. Il reste en place : c'est ainsi que le personnel me retrouve."]
  jasper_pen_loan:
    title: "le prêt de mon stylo"
    examples: [je peux emprunter votre stylo, je peux essayer le stylo plume, vous me donnez votre stylo, laissez-moi signer moi-même, je peux écrire avec ce stylo]
    replies: ["Je dois refuser. Une plume se fait à la main de son maître, et la mienne étudie depuis quarante ans."]
  jasper_watch:
    title: "ma montre"
    examples: [c'est une montre à gousset, y a quoi au bout de la chaîne, je peux voir votre montre, classe la montre, elle marche votre montre]
    replies: ["Voyez : la montre de ma grand-mère. Elle y chronométrait la première presse, et l'objet avance encore d'impatience."]
  jasper_successor:
    title: "ma succession"
    examples: [qui vous remplacera à la retraite, vos filles vont reprendre l'usine, je peux être directeur, qui va hériter de polyforme, je peux prendre votre place]
    replies: ["Ma fille aînée a des vues sur le poste. Tout candidat commence comme moi, par le balai."]
  jasper_owner:
    title: "à qui appartient l'usine"
    examples: [l'usine est à vous, tout ça c'est à vous, polyforme appartient à qui, c'est une entreprise familiale, je peux acheter l'usine]
    replies: ["Elle est à la famille, et n'est pas à vendre. Ma part correspond à peu près au parking."]
  second_extinguisher:
    title: "notre second extincteur"
    examples: [pourquoi un deuxième extincteur, théo a mis le feu à quoi, notre oncle a fait un incendie ici, il est arrivé quoi au premier extincteur, quel rapport entre théo et l'extincteur]
    replies: ["Il a présenté ici même des chaussettes autochauffantes. Le premier extincteur s'est chargé de la gauche."]
  jest_of_1994:
    title: "la plaisanterie de 1994"
    examples: [c'était quoi la blague de 1994, il s'est passé quoi en 1994, une seule blague depuis 1994, qui a fait la dernière plaisanterie, racontez celle de 1994]
    replies: ["Quelqu'un a placé une fougère en plastique à l'accueil, pour voir qui l'arroserait. Elle dure encore."]
  jasper_dog:
    title: "le nom de mon chien"
    examples: [pourquoi votre chien s'appelle bakélite, ça veut dire quoi bakélite, je peux voir votre chien, votre chien est là, drôle de nom pour un chien]
    replies: ["La bakélite fut le premier plastique entièrement synthétique, en 1907 : brune et inébranlable. Le chien est à la maison, où il est les deux."]
  jasper_address:
    title: "la façon de m'appeler"
    examples: [je peux vous appeler aristide, je dois vous appeler comment, le m c'est pour quoi, je peux vous tutoyer, je peux vous appeler jasper, c quoi votre vrai prénom, vous avez un prénom]
    replies: ["Le M. est pour Monsieur, et M. Jasper ira très bien. Aristide est réservé à mon épouse et au fisc."]
  comb_fate:
    title: "le sort des peignes"
    examples: [vous avez fait quoi des peignes, quelqu'un a acheté les peignes sans dents, je peux avoir un peigne sans dents, ils sont où ces peignes maintenant, vous avez jeté les peignes, ils ont fini où les neuf mille peignes, ça sert à quoi un peigne sans dents]
    replies: ["Ils furent broyés et remoulés, avec des dents. J'en ai gardé un, pour le jour où je serai chauve."]
  cassette_gift:
    title: "les boîtiers à donner"
    examples: [je peux avoir un boîtier de cassette, je veux bien un de ces boîtiers, vous rangez où quarante mille boîtiers, vous allez faire quoi des boîtiers, ils sont gratuits les boîtiers]
    replies: ["Prenez-en douze en repartant, je vous en conjure. Ils sont à la cave, et soutiennent une partie de la cantine."]
  jasper_office:
    title: "mon bureau"
    examples: [il est où votre bureau, je peux voir votre bureau, pourquoi vous êtes pas dans votre bureau, vous avez un grand bureau, je peux m'asseoir à votre bureau]
    replies: ["Derrière cette porte, et fermé aux visiteurs pour cause de onze classeurs. Je préfère être ici, où les choses arrivent."]
  jasper_french:
    title: "ma nationalité"
    examples: [vous êtes français, vous venez de quel pays, vous êtes de quelle origine, vous parlez anglais, vous êtes anglais]
    replies: ["Français jusqu'au dernier bouton de gilet, et né juste en face du canal. Je parle anglais aux clients et latin au chien."]
  jasper_grandson:
    title: "mon petit-fils"
    examples: [il a quel âge votre petit-fils, votre petit-fils vient ici, il s'appelle comment votre petit-fils, pourquoi il mâche les échantillons, votre petit-fils travaillera ici]
    replies: ["Gaston a deux ans, et fait ses dents. Il nous inspecte le mercredi, dans mes bras, et n'a droit qu'aux gros échantillons."]
  jasper_conscience:
    title: "ma conscience"
    examples: [vous culpabilisez pour la pollution, ça vous dérange pas, c'est pas votre faute, vos bouchons finissent dans la mer, comment vous pouvez continuer le plastique]
    replies: ["Certains de nos bouchons finissent sûrement où il ne faut pas, et cela me tourmente. Nous les allégeons chaque année et balayons chaque granulé. Ce n'est pas encore assez."]
  house_recycling:
    title: "ce que nous recyclons ici"
    examples: [polyforme recycle, vous recyclez ici, vous faites quoi de vos déchets, vous utilisez du plastique recyclé, vous jetez les pièces ratées]
    replies: ["Nos chutes et nos ratés sont broyés puis remoulés, à raison d'une part pour quatre de neuf. Ma grand-mère ne jetait rien, et je n'ose commencer."]
  oddest_order:
    title: "notre commande la plus étrange"
    examples: [c'est quoi le truc le plus bizarre que vous avez fait, la commande la plus étrange, le produit le plus drôle, le truc le plus cool fabriqué ici, déjà fait un truc de fou]
    replies: ["Six cents oreilles gauches, pour un fabricant de mannequins. Les droites sont allées à un concurrent. Je m'interroge encore."]
  jasper_geese:
    title: "mon avis sur les oies"
    examples: [vous aimez les oies, vous avez peur des oies, une oie vous a déjà poursuivi, vous pourriez battre une oie, les oies du canal vous attaquent]
    replies: ["Je croise celles du canal chaque matin, et je soulève mon chapeau. Ce n'est pas de la peur, jeune {player} : c'est de la diplomatie."]
  jasper_wife:
    title: "mon épouse"
    examples: [elle est comment votre femme, votre femme aime les bouchons, vous l'avez rencontrée comment votre femme, votre femme travaille ici, elle s'appelle comment votre femme]
    replies: ["Hélène est juge à la retraite. Je lui ai un jour demandé le bouchon de sa limonade, et elle se montre clémente depuis."]
