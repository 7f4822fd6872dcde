topics:
  injection_moulding:
    title: le moulage par injection
    names: [moulage par injection, injection, moulage]
    examples: [comment marche l'injection, comment on donne une forme au plastique, comment ça devient un objet]
    replies: ["On fond le plastique, on l'injecte dans un moule fermé, on refroidit, on ouvre, la pièce tombe. Et on recommence."]
    brief: ["On injecte du plastique fondu dans un moule, où il durcit."]
    more: ["C'est long et cher à préparer, puis très rapide à répéter. La plupart des objets de forme compliquée naissent ainsi."]
  mould:
    title: ce qu'est un moule
    names: [moule, moules]
    examples: [ça veut dire quoi un moule, un moule comme pour les gâteaux, comment marche un moule, pourquoi il a deux moitiés]
    replies: ["Un bloc d'acier en deux moitiés, avec un creux de la forme de la pièce. Un moule à gâteau, lourd comme un piano."]
    brief: ["Un bloc d'acier en deux moitiés, avec un creux de la forme de la pièce."]
    more: ["Il doit s'ouvrir, sinon la pièce ne sortirait jamais. Dedans, il y a des canaux d'eau et des éjecteurs."]
  mould_making:
    title: la fabrication des moules
    names: [fraisage, électroérosion, usiner, usinage]
    examples: [comment on fabrique un moule, comment on creuse l'acier, pourquoi un moule prend des semaines, faut combien de temps pour faire un moule, qui a fabriqué le moule]
    replies: ["Des fraises pilotées par ordinateur creusent l'acier, des étincelles grignotent les recoins, un mouliste polit le tout. Compter six à douze semaines."]
    brief: ["L'acier est creusé à la machine, puis poli à la main."]
    more: ["Les moitiés doivent se joindre à deux centièmes de millimètre près, sinon le plastique fuit."]
  mould_weight:
    title: le poids d'un moule
    examples: [ça pèse combien un moule, pourquoi le moule est si lourd, je peux soulever le moule, 300 kilos sérieux, il pèse combien]
    replies: ["Celui du joystick pèse 300 kilos, comme quatre adultes. Celui d'un pare-chocs peut dépasser 20 tonnes."]
    more: ["Il lui faut des parois épaisses, sinon la pression du plastique le déformerait."]
  mould_life:
    title: la durée de vie d'un moule
    examples: [un moule sert combien de fois, ça s'use un moule, un moule dure combien de temps, et si le moule casse]
    replies: ["Un moule en acier trempé peut sortir un million de pièces, ou plus. Sauf s'il se referme sur une clé oubliée."]
    more: [On peut ressouder et repolir les zones usées. Certains moules survivent à ceux qui les ont faits.]
  j42:
    title: le nom J-42
    names: [J-42, J42]
    examples: [pourquoi il s'appelle j-42, ça veut dire quoi le j, ça veut dire quoi 42]
    replies: ["La référence d'un moule : une lettre pour le type de produit, puis un numéro. De dehors, ils se ressemblent tous."]
    more: ["Elle est gravée dans l'acier, parce que les étiquettes se décollent."]
  steel:
    title: l'acier
    names: [acier]
    examples: [pourquoi c'est en acier, pourquoi le moule fond pas, pourquoi pas en alu, l'acier c'est fait avec quoi]
    replies: ["Du fer avec une pincée de carbone. Il fond vers 1 400 degrés, alors le plastique chaud ne l'impressionne pas."]
    more: ["Un moule en aluminium coûte moins cher et s'usine plus vite, mais s'use bien plus tôt."]
  rust:
    title: la rouille
    names: [rouille, graisse, graissés]
    examples: [pourquoi l'acier rouille, pourquoi on les graisse, ça fait quoi la rouille, un moule ça moisit]
    replies: ["La rouille, c'est ce que devient le fer à l'air humide. Un film de graisse l'en protège."]
    more: ["Le plastique copie l'acier à la perfection : un point de rouille s'imprime sur chaque pièce."]
  cavity:
    title: l'empreinte
    names: [empreinte, empreintes, cavité]
    examples: [le creux s'appelle comment, un moule peut en faire plusieurs à la fois, comment vous faites autant de bouchons]
    replies: ["Le creux du moule, qui donne sa forme à la pièce. Un moule à bouchons peut en avoir 48."]
    more: ["48 bouchons toutes les quatre secondes, cela fait environ un million par jour."]
  polish:
    title: le poli du moule
    names: [polissage]
    examples: [pourquoi le moule brille autant, pourquoi c'est comme un miroir, comment on rend le plastique brillant ou mat]
    replies: ["Le plastique copie tout ce qu'il touche. Un acier miroir donne une pièce brillante, un acier grainé une pièce mate."]
    more: ["Le dernier polissage se fait à la pâte de diamant, et peut durer des jours."]
  ejector_pins:
    title: les éjecteurs
    names: [éjecteurs, éjecteur, éjecter]
    examples: [comment la pièce sort, c'est quoi les petits ronds sur les jouets, pourquoi ça colle pas au moule]
    replies: ["Des tiges d'acier qui poussent la pièce dehors à l'ouverture. Elles laissent de petits ronds, du côté caché."]
    more: ["En refroidissant, le plastique se resserre sur l'acier. Il faut une poussée ferme et bien répartie."]
  gate:
    title: le point d'injection
    names: [point d'injection, seuil, carotte, picot]
    examples: [le plastique entre par où dans le moule, c'est quoi la petite bosse sur les objets, c'est quoi la grappe des maquettes, le plastique fondu rentre comment, y a un trou pour le plastique]
    replies: ["La toute petite porte par où le plastique entre dans l'empreinte. Elle laisse un picot : le nombril de la pièce."]
    more: ["Le plastique figé dans le canal d'arrivée s'appelle la carotte. Dans une maquette, c'est la grappe."]
  parting_line:
    title: le plan de joint
    names: [plan de joint, jointure, fente]
    examples: [pourquoi y a une ligne sur les objets en plastique, c'est quoi le trait sur le côté, c'est quoi l'espace entre les moitiés]
    replies: [La fine ligne laissée là où les deux moitiés du moule se touchaient. Tout objet moulé a sa cicatrice.]
    more: [On la cache le long d'une arête. Un ongle sur une brosse à dents suffit pour la trouver.]
  press:
    title: ce qu'est une presse
    names: [presse, presses, presse à injecter, presses à injecter]
    examples: [pourquoi ça s'appelle une presse, comment marche une presse, comment fonctionne la machine, elle fait quoi la presse]
    replies: ["La machine à mouler. D'un côté, elle fond et injecte le plastique. De l'autre, elle presse le moule pour le tenir fermé."]
    more: ["On les classe selon leur force de fermeture, de quelques tonnes à plusieurs milliers."]
  press_7:
    title: la presse 7
    names: [presse 7, presse sept]
    examples: [elle a quoi de spécial la presse 7, pourquoi la presse 7 est verte, elle a quel âge la presse 7]
    replies: ["Verte, impeccable, 80 tonnes de force de fermeture, un bonnet. Officiellement, l'atelier n'a pas de chouchou."]
    more: ["Elle a vingt-deux ans de maison et pas un jour d'absence, grâce à beaucoup de soins."]
  press_2:
    title: la presse 2
    names: [presse 2, presse deux]
    examples: [c'est quoi la plus petite presse, elle fait quoi la petite presse, et si la presse est trop petite]
    replies: ["La benjamine de l'atelier : 25 tonnes, la taille d'un canapé, parfaite pour les boutons et les clips."]
    more: ["Avec un moule trop grand, le plastique écarte les deux moitiés et laisse des bavures partout."]
  press_20:
    title: la presse 20
    names: [presse 20, presse vingt]
    examples: [c'est quoi la plus grosse presse, elle fait quoi la machine géante, une plus grosse presse c'est pas mieux, et si la presse est trop grosse, la plus grosse elle fabrique quoi, c'est laquelle la plus grosse]
    replies: ["La géante : 1 000 tonnes, la taille d'une maison, pour les bacs et les pièces auto. La plus grosse n'est pas toujours la meilleure."]
    more: ["Une petite pièce consomme si peu que le reste cuit dans le fourreau, et ressort strié de brun.", Elle consomme aussi bien plus d'électricité pour la même pièce.]
  clamping_force:
    title: la force de fermeture
    names: [force de fermeture, 80 tonnes, tonnage]
    examples: [pourquoi il faut autant de force, pourquoi treize éléphants, la machine pèse 80 tonnes, elle est forte comment la presse, ça peut écraser une voiture, le moule est serré à combien, combien de tonnes le tiennent fermé]
    replies: ["La force avec laquelle la presse tient le moule fermé, et non son poids. 80 tonnes, c'est treize éléphants bien serrés."]
    brief: ["La force avec laquelle la presse tient le moule fermé, et non son poids."]
    more: ["Le plastique pousse sur chaque centimètre carré de la pièce. Plus elle est grande, plus il faut serrer."]
  pressure:
    title: la pression d'injection
    names: [pression d'injection, pression]
    examples: [le plastique est poussé fort comment, le plastique entre à quelle vitesse, pourquoi pas juste le verser, la pression monte à combien, ça injecte à quelle pression]
    replies: ["Souvent dans les 1 000 bars : 400 fois un pneu de voiture, ou le fond de la fosse des Mariannes."]
    more: ["Le plastique fondu est trop pâteux pour couler, et doit remplir le moule en une ou deux secondes."]
  hopper:
    title: la trémie
    names: [trémie, trémies, entonnoir]
    examples: [ça veut dire quoi trémie, pourquoi ça s'appelle une trémie, la trémie contient combien]
    replies: ["Le gros entonnoir au-dessus de la presse, où les granulés attendent leur tour."]
    more: ["Le mot vient des moulins, où le même entonnoir versait le grain sur la meule."]
  barrel:
    title: le fourreau
    names: [fourreau, colliers chauffants, buse]
    examples: [c'est quoi le tube chaud, un fourreau comme pour une épée, comment on chauffe le fourreau]
    replies: ["Le gros tube d'acier chauffé où fondent les granulés. Comme celui d'une épée, mais avec une vis dedans."]
    more: ["Des colliers électriques le chauffent par zones. Au bout, une buse s'appuie contre le moule."]
  screw:
    title: la vis
    names: [vis]
    examples: [elle fait quoi la vis, comment une vis peut faire fondre le plastique, elle est grande comment la vis]
    replies: ["Une spirale d'acier dans le fourreau. Elle tourne pour fondre et mélanger les granulés, puis avance comme une seringue."]
    more: ["Une bonne part de la chaleur vient du frottement, comme quand on se frotte les mains."]
  cooling:
    title: le refroidissement
    names: [refroidissement, flexibles]
    examples: [comment ça refroidit, pourquoi y a de l'eau dans le moule, ils servent à quoi les tuyaux du moule, le plastique est mouillé dans le moule, ça met combien de temps à refroidir, pourquoi le moule a besoin d'eau, pk brancher l'eau, elle fait quoi l'eau]
    replies: [De l'eau circule dans des canaux percés dans l'acier et emporte la chaleur. Elle ne touche jamais le plastique.]
    more: ["Le refroidissement occupe souvent plus de la moitié du cycle. Si on ouvre trop tôt, la pièce sort molle et se voile."]
  cycle_time:
    title: le temps de cycle
    names: [temps de cycle, cycle, cycles]
    examples: [ça prend combien de temps d'en faire un, elle va vite la machine, combien de temps pour mouler un joystick, combien de secondes par pièce, ça va vite, combien de secondes pour mouler une coque, ça va vite pour une pièce]
    replies: ["Fermer, injecter, refroidir, ouvrir, éjecter : un cycle. Trente secondes pour une coque de joystick, quatre pour des bouchons."]
    more: ["Une seconde gagnée sur trente, c'est cent pièces de plus par jour. Alors on se bat pour des dixièmes."]
  setup_sheet:
    title: ce qu'est une fiche de réglage
    names: [fiche de réglage, fiches de réglage]
    examples: [ça sert à quoi une fiche de réglage, on met quoi sur la fiche, pourquoi noter les réglages, et si un réglage est faux]
    replies: ["La recette d'une pièce : quel moule, quelle presse, quelle chaleur, quelle pression, quelle durée. Une ligne fausse gâche le gâteau."]
    more: ["Grâce à elle, n'importe quelle équipe obtient la même pièce, sans deviner."]
  mould_change:
    title: le changement de moule
    names: [boulons, boulonné]
    examples: [comment on change de moule, c'est long de changer un moule, le moule est fixé comment, la presse met combien de temps à chauffer, ça prend combien de temps de monter le moule, comment tu fixes le moule dedans]
    replies: ["On le hisse, on le boulonne, on branche l'eau, on chauffe et on essaie quelques pièces. Environ une heure."]
    more: [Une presse arrêtée ne rapporte rien. On répète donc les changements comme un arrêt au stand.]
  purge:
    title: la purge
    names: [purge, purger]
    examples: [comment on nettoie la machine, comment on change de couleur, il devient quoi le plastique resté dedans]
    replies: ["On pousse du plastique neuf dans le fourreau pour chasser l'ancien. Ça sort en gros tas, façon art moderne."]
    more: ["On moule les teintes claires d'abord et les foncées ensuite, car une trace de noir gâche le blanc."]
  hoist:
    title: le palan
    names: [palan, pont roulant, grue]
    examples: [comment on soulève le moule, c'est quoi le gros crochet, et si le moule tombe, qui conduit la grue, le palan soulève combien]
    replies: ["Un treuil au plafond, avec chaîne et crochet, pour déplacer les moules. On ne passe jamais dessous."]
    more: ["Ses engrenages échangent de la vitesse contre de la force. Il faut être formé, et ses chaînes sont inspectées régulièrement."]
  spanner:
    title: la clé
    names: [clé, clé dynamométrique]
    examples: [c'est quoi l'outil dans ta main, un régleur a quels outils, elle sert à quoi la clé]
    replies: ["L'outil qui serre les boulons. Pratique aussi pour montrer du doigt, jamais pour taper sur une machine."]
    more: [Un long manche multiplie la force. La clé dynamométrique fait clic quand le serrage est juste.]
  chute:
    title: la goulotte
    names: [goulotte, tapis roulant]
    examples: [les pièces tombent où, c'est chaud quand ça sort, c'est quoi le toboggan sous la machine]
    replies: ["Le toboggan sous la presse, par où tombent les pièces neuves. Elles arrivent tièdes comme des croissants."]
    more: [Elles rétrécissent encore un peu pendant des heures. Les mesures fines se font donc plus tard.]
  shell:
    title: la coque
    names: [coque, coques, boîtier]
    examples: [tu veux dire quoi par coque, pourquoi c'est vide dedans, la coque c'est tout le joystick]
    replies: ["Le corps creux du joystick. Il tient les composants, encaisse les coups, et ne fait rien du tout tout seul."]
    more: ["Elle est en deux moitiés, pour qu'on puisse y loger l'électronique avant de fermer."]
  faults:
    title: les défauts de moulage
    names: [défaut, défauts]
    examples: [qu'est-ce qui peut rater sur une pièce, y a quoi comme défauts, pourquoi des pièces sortent ratées]
    replies: ["Les suspects habituels : bavures, pièces incomplètes, retassures, gauchissement, givrage et brûlures."]
    more: ["Chacun est un indice : chaleur, pression, temps ou humidité. On change une seule chose, puis on regarde."]
  flash:
    title: les bavures
    names: [bavures, bavure, frange, collerette]
    examples: [c'est quoi la frange sur le bord, pourquoi le plastique déborde, pourquoi il a de la dentelle autour, comment on évite les bavures]
    replies: ["Une fine frange de plastique qui a fui entre les moitiés du moule, comme la pâte d'un gaufrier."]
    more: ["En cause : trop peu de force de fermeture, trop de pression ou de chaleur, ou un moule usé."]
  short_shot:
    title: les pièces incomplètes
    names: [pièce incomplète, pièces incomplètes, incomplet]
    examples: [pourquoi il manque un bout, pourquoi le moule s'est pas rempli, et si le plastique est trop froid, pourquoi y a qu'un demi joystick]
    replies: ["Une pièce à laquelle il manque un bout, parce que le plastique a figé avant d'atteindre le fond du moule."]
    more: ["Le remède : plus de chaleur, plus de vitesse ou plus de matière."]
  sink_marks:
    title: les retassures
    names: [retassures, retassure]
    examples: [pourquoi y a un creux sur la pièce, pourquoi le plastique s'affaisse, d'où viennent les petites fossettes]
    replies: ["De légers creux, là où le plastique épais s'est tassé, comme un gâteau qui retombe."]
    more: ["La peau fige d'abord, puis le cœur refroidit et la tire. On l'évite avec des parois minces ou une pression maintenue."]
  warping:
    title: le gauchissement
    names: [gauchissement, voilé, voilée, déformation]
    examples: [pourquoi c'est tordu, pourquoi une pièce se déforme, pourquoi ça tient pas à plat]
    replies: ["Une pièce qui se tord en refroidissant, comme une chips, parce qu'un côté rétrécit plus que l'autre."]
    more: [Des parois régulières et un refroidissement égal la gardent bien plate.]
  splay:
    title: le givrage
    names: [givrage, traces argentées]
    examples: [c'est quoi les traits argentés, pourquoi l'humidité laisse des traces, la vapeur fait quoi à la pièce]
    replies: ["Des traînées argentées, laissées par la vapeur de granulés humides. Quelqu'un n'a pas attendu le séchoir."]
    more: [Les bulles éclatent et s'étalent contre l'acier pendant que le plastique se rue dans le moule.]
  burn_marks:
    title: les brûlures
    names: [brûlures, traces brunes]
    examples: [pourquoi c'est marron, et si le plastique est trop chaud, pourquoi ça a brûlé, le plastique peut cramer dans la machine]
    replies: ["Des marques brunes ou noires : le plastique a eu trop chaud, ou trop longtemps. Les tartines connaissent ça."]
    more: ["La chaleur casse les chaînes, et la pièce devient fragile en plus d'être laide. L'air piégé peut aussi la roussir."]
  shrinkage:
    title: le retrait
    names: [retrait, rétrécit]
    examples: [pourquoi le plastique rétrécit, ça rétrécit de combien, le moule est plus grand que la pièce]
    replies: ["Le plastique rétrécit en refroidissant, l'ABS d'environ 0,5 %. On taille donc le moule un peu trop grand, exprès."]
    more: ["Les molécules chaudes s'agitent et prennent plus de place. Sur 120 millimètres, l'écart est de 0,6."]
  other_processes:
    title: les autres procédés
    names: [extrusion, soufflage, thermoformage]
    examples: [comment on fait les bouteilles, comment on fait les tuyaux, comment on fait les pots de yaourt, tout est fait par injection]
    replies: ["Les tuyaux sortent comme du dentifrice, les bouteilles sont gonflées comme des ballons, les pots de yaourt formés dans une feuille chaude."]
    more: ["Ce sont l'extrusion, le soufflage et le thermoformage. Polyforme ne fait que de l'injection."]
  hydraulics:
    title: l'hydraulique
    names: [hydraulique, vérin, vérins]
    examples: [les machines marchent à quoi, comment ça pousse aussi fort, les presses sont électriques]
    replies: ["Beaucoup de presses poussent avec de l'huile, pompée dans de gros vérins. Les récentes sont électriques, plus sobres et plus discrètes."]
    more: ["L'huile ne se comprime presque pas : la pression d'une petite pompe, sur un large piston, donne une force énorme."]
  remoulding:
    title: le remoulage
    names: [remouler, remoulage]
    examples: [ça veut dire quoi remouler, ça gaspille du plastique de remouler, on peut refondre une pièce ratée pour la réparer]
    replies: ["Refaire la pièce, avec les bons réglages. Une pièce ratée ne se répare pas, mais elle peut souvent être broyée."]
    more: ["Cela coûte du temps, de l'électricité et un peu de fierté. Bien moins qu'une pièce qui casse dans la main."]
  holding:
    title: la pression de maintien
    names: [pression de maintien, maintien]
    examples: [ça veut dire quoi maintenir dans le cycle, pourquoi pousser encore quand le moule est plein, il se passe quoi entre l'injection et le refroidissement]
    replies: ["Une fois le moule plein, la vis pousse encore quelques secondes, pour compenser le retrait du plastique."]
    more: ["Trop faible, elle laisse des retassures. Trop forte, des bavures. Elle cesse quand le point d'injection a figé."]
  viscosity:
    title: la viscosité
    names: [viscosité, miel]
    examples: [pourquoi c'est comme du caramel, pourquoi ça coule comme du miel, pourquoi le plastique chaud coule mieux]
    replies: ["Le plastique fondu ressemble au miel : plus il est chaud, mieux il coule. Trop froid, c'est du caramel."]
    more: ["Cette épaisseur s'appelle la viscosité. La chaleur aide les chaînes emmêlées à glisser les unes sur les autres."]
  waffles:
    title: la ressemblance avec les gaufres
    names: [gaufre, gaufres, gaufrier]
    examples: [pourquoi comme des gaufres, quel rapport avec les gaufres, en quoi un moule ressemble à un gaufrier, pourquoi pas de pâte à gaufres]
    replies: ["Un gaufrier est un moule : deux moitiés, un creux, et une pâte qui en prend la forme. Trop rempli, il fait même des bavures."]
    more: ["Mais la chaleur joue à l'envers : la pâte prend en chauffant, et ce plastique en refroidissant."]
  sandcastle:
    title: la ressemblance avec les pâtés de sable
    names: [pâté de sable, château de sable]
    examples: [pourquoi un pâté de sable, quel rapport avec les pâtés de sable, pourquoi un seau est évasé, en quoi le sable ressemble au plastique]
    replies: ["Un pâté de sable est une pièce moulée. Il sort parce que le seau est évasé, et cette pente s'appelle la dépouille."]
    more: ["Avec des bords droits, le sable frotterait jusqu'au bout et s'écroulerait. Le plastique, lui, se raye ou se coince."]
  friction:
    title: le frottement
    names: [frottement, friction]
    examples: [pourquoi frotter ça chauffe, ça veut dire quoi friction, pourquoi mes mains chauffent quand je les frotte]
    replies: ["La résistance entre deux choses qui glissent l'une sur l'autre. Elle change le mouvement en chaleur."]
    more: ["La presse s'en sert pour fondre les granulés, la soudeuse pour fermer les coques. Partout ailleurs, on graisse."]
  aluminium:
    title: l'aluminium
    names: [aluminium, alu]
    examples: [ça sert à quoi l'aluminium, l'alu c'est plus léger que l'acier, les canettes sont en alu]
    replies: ["Le métal de bien des canettes : trois fois plus léger que l'acier, et bien plus facile à usiner."]
    more: ["Le tirer du minerai demande énormément d'électricité. Le recycler prend environ vingt fois moins d'énergie."]
  press_sizes:
    title: les tailles de presses
    examples: [pourquoi elles ont pas la même taille, pourquoi il faut autant de machines, pourquoi pas une seule machine pour tout, les presses sont toutes pareilles]
    replies: ["Plus une pièce est large, plus elle pousse sur son moule, et plus la presse doit être forte. Et chacune ne porte qu'un moule à la fois."]
    more: ["Une grosse presse pour une petite pièce gaspille l'énergie, comme un bus pour traverser la cuisine."]
  press_names:
    title: le nom des presses
    examples: [les machines ont des noms, pourquoi les presses ont des numéros, tu parles aux machines, je peux en baptiser une]
    replies: ["Officiellement, elles ont des numéros, de 1 à 20. On leur donne d'autres noms quand elles tombent en panne."]
    more: ["Deux presses du même modèle ne réagissent jamais tout à fait pareil, alors chacun a sa préférée."]
  crushing:
    title: ce qu'une presse peut écraser
    examples: [ça peut écraser une voiture, ça peut broyer un téléphone, ça ferait quoi avec une pastèque, c'est comme les vidéos de presse hydraulique, ça aplatirait un vélo, elle peut écraser quoi la presse]
    replies: ["Rien d'autre que du plastique n'entre dans une presse. Même une petite aplatirait un téléphone, ruinerait le moule et projetterait des éclats."]
    more: ["Une presse finit de se fermer en douceur, et s'arrête si elle sent un obstacle."]
  chocolate:
    title: le moulage du chocolat
    examples: [on peut mettre du chocolat dedans, on peut faire un joystick en chocolat, ça peut faire des bonbons, ça marcherait avec du fromage, on peut mouler de la glace]
    replies: ["Le chocolat se moule aussi, mais on le coule vers 30 degrés. À 230, il ressortirait en fumée."]
    more: ["Les moules à chocolat sont souvent en polycarbonate : les œufs de Pâques doivent leur brillant au plastique."]
  stuck_part:
    title: les pièces qui collent
    examples: [et si ça reste coincé dans le moule, et si la pièce sort pas, le plastique colle à l'acier, faut le beurrer comme un moule à gâteau]
    replies: ["Personne n'y met la main. Un régleur formé coupe et cadenasse le courant, puis dégage la pièce avec un outil en laiton, qui ne raye pas l'acier."]
    more: [Une seule rayure dans le moule se retrouverait sur toutes les pièces suivantes.]
  warm_part:
    title: la tiédeur des pièces neuves
    examples: [pourquoi c'est encore chaud, c'est brûlant quand ça sort, je peux le prendre tout de suite, quand est-ce que c'est assez froid]
    replies: ["Une pièce quitte le moule dès qu'elle est rigide, vers 60 degrés. Attendre qu'elle soit froide retarderait la presse."]
    more: ["Elle rétrécit encore un peu pendant des heures, et les mesures les plus fines attendent le lendemain."]
  wrong_setting:
    title: un mauvais réglage
    examples: [et si je me trompe de chiffre, et si on rate les réglages, ça fait quoi si le plastique brûle, pourquoi pas plus chaud, et si c'est trop froid, et si je me suis trompé]
    replies: ["Trop froid, le moule ne se remplit pas. Trop chaud, le plastique brunit, empeste et s'affaiblit. On contrôle donc les premières pièces, et on corrige."]
    more: ["Un bon régleur ne change qu'un chiffre à la fois. Avec trois, impossible de savoir lequel a aidé."]
  listening:
    title: "l'écoute des machines"
    examples: [pourquoi tu écoutes la machine, ça s'entend une panne, tu entends quoi dans la presse]
    replies: ["Une presse en forme répète le même rythme. Un nouveau bruit trahit la panne très tôt."]
    more: ["Des capteurs écoutent aussi, en mesurant les vibrations des moteurs."]
  mould_melting:
    title: "la tenue du moule à la chaleur"
    examples: [pourquoi le moule fond pas, l'acier il fond pas, la chaleur abime le moule]
    replies: ["L'acier fond vers 1 400 degrés, et le plastique arrive vers 230. L'eau de refroidissement fait le reste."]
    more: ["Le vrai ennemi, c'est l'usure : un moule fatigue à force de s'ouvrir et de se fermer."]
  two_colours:
    title: "les pièces bicolores"
    examples: [on peut mettre deux couleurs, on peut faire des rayures, comment on fait les brosses a dents bicolores]
    replies: ["Certaines presses injectent un plastique, tournent le moule et en injectent un second. Le J-42 ne prend qu'une couleur."]
  hoist_capacity:
    title: la force du palan
    examples: [le palan soulève combien, il est fort comment le treuil, le palan peut soulever une voiture, c quoi la charge max du palan, 300 kilos c beaucoup pour le palan]
    replies: ["Le petit palan lève deux tonnes, donc une voiture. Le gros en lève dix. Chacun a sa limite peinte sur le côté."]
  mould_why_steel:
    title: pourquoi les moules sont en acier
    examples: [pk le moule est en acier, pk pas un moule en plastique, on peut faire un moule en bois, pk un moule doit être en métal, pk pas imprimer le moule en 3d, pk de l'acier pour les moules, c obligé que ce soit de l'acier]
    replies: ["L'acier supporte la chaleur, la pression et un million de fermetures, et il évacue la chaleur. Le bois éclaterait, et un moule imprimé ne tient que quelques dizaines de pièces."]
  mould_forced_open:
    title: pourquoi le moule reste fermé
    examples: [pk faut tenir le moule fermé, qu'est-ce qui empêche les moitiés de s'écarter, le plastique va pas l'ouvrir, il tient fermé comment, ça sert à quoi de le serrer]
    replies: ["Le plastique entre si fort qu'il tente d'écarter les moitiés. La presse pousse plus fort encore : 80 tonnes, pour le joystick."]
  clamp_calculation:
    title: le calcul de la force de fermeture
    examples: [comment on calcule la force de fermeture, y a une formule pour les tonnes, comment on sait quelle presse il faut à un moule, c quoi le calcul derrière, on trouve la force comment]
    replies: ["La force, c'est la pression fois la surface. On multiplie la pression dans le moule par la surface de l'ombre de la pièce, puis on ajoute une marge."]
  spark_cutting:
    title: comment des étincelles creusent l'acier
    examples: [comment une étincelle coupe l'acier, elles font quoi les étincelles, l'électricité peut vraiment creuser du métal, pk des étincelles et pas une perceuse, des étincelles qui grignotent c ouf]
    replies: ["Chaque étincelle est un minuscule éclair, qui fait fondre un grain d'acier. Des milliers par seconde, dans un bain d'huile, creusent les recoins qu'aucune fraise n'atteint."]
  pellets_to_melt:
    title: comment une presse fond le plastique
    examples: [les granulés fondent comment, qu'est-ce qui rend le plastique liquide, comment la machine chauffe le plastique, ça fond à quel endroit, comment des grains durs deviennent de la pâte]
    replies: ["Des résistances chauffent un tube d'acier, le fourreau, pendant qu'une vis y tourne et frotte les granulés. Une bonne part de la chaleur vient du frottement."]
  plastic_path:
    title: le trajet du plastique dans la presse
    examples: [on verse le plastique où, comment le plastique arrive dans le moule, les granulés entrent par quel bout, il passe par où le plastique, on remplit la machine comment]
    replies: ["Il entre par l'entonnoir du haut, longe le fourreau chaud, sort par la buse et passe dans le moule par un tout petit trou, le seuil."]
  injection_nozzle:
    title: la buse
    examples: [c quoi une buse, c quoi le bout pointu du fourreau, le plastique gicle par quoi, pk la buse goutte pas, elle sert à quoi la buse]
    replies: ["Le bout étroit du fourreau, qui s'appuie contre le moule et y injecte la matière. Après chaque dose, la vis recule un peu, pour éviter les gouttes."]
  shot_size:
    title: le dosage du plastique
    examples: [comment elle sait quand arrêter d'injecter, comment on mesure la bonne dose, pk le moule déborde pas, la machine sent que c plein, comment elle met pareil à chaque fois]
    replies: ["La vis recule d'une distance réglée, comme une seringue : chaque dose est la même. Des capteurs suivent sa position et la pression, et la freinent quand le moule se remplit."]
  mould_warming:
    title: pourquoi on préchauffe le moule
    examples: [pk chauffer le moule avant, pk on démarre pas à froid, ça sert à quoi la mise en chauffe, un moule froid ça marche pas, pk faut préchauffer la presse]
    replies: ["L'acier froid fige le plastique trop tôt : pièces ternes ou incomplètes. Le fourreau doit chauffer aussi, sinon le plastique dur peut casser la vis."]
  moulding_other_materials:
    title: mouler autre chose que du plastique
    examples: [une presse peut mouler du métal, ça marche qu'avec du plastique, on peut injecter du verre, et des pièces en alu, on peut y mettre quelles autres matières]
    replies: ["Ces presses ne prennent que du plastique. Le zinc et l'aluminium s'injectent dans des machines bien plus chaudes : c'est la fonderie sous pression. Les petites voitures sont faites ainsi."]
  plastic_heats_differ:
    title: la température de chaque plastique
    examples: [tous les plastiques chauffent pareil, quel plastique fond le plus facilement, on change la température pour un autre plastique, lequel demande le plus de chaleur, ça fond toujours à la même température]
    replies: ["Chaque plastique a sa plage. Le polyéthylène se moule vers 200 degrés, l'ABS à 230, et le polycarbonate à près de 300."]
  bar_unit:
    title: le bar, unité de pression
    examples: [ça veut dire quoi bar, un bar ça fait combien, 1000 bars de quoi, un bar c comme un pascal, la pression c en quelle unité]
    replies: ["Un bar, c'est à peu près la pression de l'air autour de toi : un kilo posé sur chaque centimètre carré. En cours de physique, c'est 100 000 pascals."]
  tonnes_in_newtons:
    title: la force de fermeture en newtons
    examples: [ça fait combien en newtons, une force c pas en newtons, les tonnes c une masse pas une force, 80 tonnes ça fait combien de newtons, c quoi un kilonewton]
    replies: ["Une force se mesure en newtons, et les tonnes sont une habitude d'atelier. Une tonne pèse près de 10 000 newtons : 80 tonnes font environ 800 kilonewtons."]
  parts_per_hour:
    title: la cadence d'une presse
    examples: [combien de coques par heure, une presse en fait combien par jour, combien de joysticks par minute, c quoi la cadence d'une machine, en une journée ça ferait combien de joysticks]
    replies: ["À trente secondes pièce, une presse fait 120 coques de joystick par heure, soit 2 880 par jour. Les bouchons sortent par dizaines de milliers à l'heure."]
  trial_shots:
    title: les moulées d'essai
    examples: [c quoi une moulée d'essai, on fait des pièces test d'abord, ça veut dire quoi une moulée, pk faire des essais, faut combien d'essais avant que ce soit bon]
    replies: ["Une moulée, c'est une dose de plastique. Les premières sont des essais : on regarde chaque pièce et on ajuste la presse jusqu'à ce qu'elles soient bonnes."]
  moulding_holes:
    title: comment on moule des trous
    examples: [comment on fait des trous dans une pièce, on perce les trous des boutons, le passage du câble est fait comment, comment un moule laisse un trou, les trous sont découpés après]
    replies: ["Là où l'acier d'une moitié touche l'autre, le plastique ne passe pas, et ça laisse un trou. Pour les trous de côté, des broches se retirent avant l'éjection."]
  moulding_threads:
    title: comment on moule un pas de vis
    examples: [comment on moule le pas de vis d'un bouchon, un bouchon à vis sort comment du moule, les filets sont faits comment, les rainures restent pas coincées, les couvercles se dévissent du moule]
    replies: ["Les bouchons souples sont simplement poussés hors de l'acier, encore tièdes. Pour les rigides, une partie du moule tourne et se dévisse toute seule."]
  mould_alignment:
    title: l'alignement des deux moitiés
    examples: [comment les moitiés tombent pile en face, et si le moule ferme de travers, qu'est-ce qui guide la moitié mobile, c quoi les quatre grosses barres de la presse, comment il ferme toujours au même endroit]
    replies: ["La moitié mobile glisse sur de grosses colonnes d'acier. Des doigts de guidage entrent ensuite dans leurs trous, et alignent le tout à moins d'un cheveu près."]
  cooling_water_loop:
    title: le circuit de l'eau de refroidissement
    examples: [l'eau chaude va où après, vous gaspillez plein d'eau, comment l'eau redevient froide, l'eau de refroidissement resert, les tuyaux mènent où]
    replies: ["L'eau tiède part vers un refroidisseur, une sorte de frigo géant, et revient fraîche. La même eau tourne toute la journée."]
  oil_force:
    title: comment l'huile pousse si fort
    examples: [comment un liquide peut être aussi fort, comment l'huile fait des tonnes de force, pk de l'huile et pas de l'air, comment un piston multiplie la force, comment une petite pompe pousse autant]
    replies: ["L'huile ne se comprime presque pas : la pression de la pompe agit sur tout un large piston. Cent fois plus de surface, cent fois plus de force, mais plus lentement."]
