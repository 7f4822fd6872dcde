topics:
  plastic:
    title: ce qu'est le plastique
    names: [plastique, plastiques]
    examples: [c'est quoi exactement le plastique, pourquoi ça s'appelle plastique, ça veut dire quoi plastique, explique-moi le plastique]
    replies: ["Une matière faite de très longues molécules, qui se façonne à chaud et garde sa forme. Il en existe des dizaines."]
    brief: ["Une matière à très longues molécules, façonnée à chaud."]
    more: ["Le mot vient du grec « qu'on peut modeler ». De très près, on dirait un plat de spaghettis."]
  plastic_origin:
    title: l'origine du plastique
    names: [pétrole]
    examples: [le plastique est fait avec quoi, comment on fabrique le plastique, d'où vient le plastique, c'est fait avec des dinosaures, vous fabriquez le plastique vous-mêmes, le plastique ça vient d'où, c'est fait avec quoi le plastique]
    replies: ["Surtout de pétrole et de gaz. Des usines chimiques les cassent en petites molécules, en font des chaînes, et livrent le tout en granulés."]
    brief: [Surtout de pétrole et de gaz.]
    more: ["Le pétrole vient de plancton fossile, pas des dinosaures. Environ 6 % du pétrole mondial sert au plastique."]
  polymer:
    title: les polymères
    names: [polymère, polymères, monomère, monomères, molécule, molécules]
    examples: [ça veut dire quoi poly, pourquoi ça commence toujours par poly, c'est quoi la chimie du plastique]
    replies: ["Une molécule géante faite de milliers de petites, les monomères, accrochées comme des trombones. « Poly » veut dire plusieurs."]
    more: ["La nature y a pensé avant : le bois, la soie, les cheveux et l'ADN sont faits de polymères."]
  plastic_kinds:
    title: les sortes de plastique
    examples: [y a combien de types de plastique, tous les plastiques sont pareils, c'est quoi la différence entre les plastiques, il existe quoi d'autre comme plastique]
    replies: ["Six font l'essentiel : polyéthylène, polypropylène, PVC, PET, polystyrène et polyuréthane. Viennent ensuite les spécialistes, comme l'ABS et le nylon."]
    brief: ["Il y en a six principaux, dont le polyéthylène, le PVC et le PET."]
    more: ["Selon leurs chaînes, ils sont rigides, souples, transparents ou costauds. Aussi différents que le chêne et le balsa."]
  abs:
    title: l'ABS
    names: [ABS, acrylonitrile butadiène styrène]
    examples: [ça veut dire quoi abs, pourquoi de l'abs, pourquoi l'abs est si solide, abs comme les freins]
    replies: ["Acrylonitrile butadiène styrène : un plastique rigide, brillant, qui encaisse les chocs. On en fait des briques de jeu, des claviers et des manettes."]
    brief: ["L'ABS est un plastique rigide et brillant, qui encaisse les chocs."]
    more: ["Le B, ce sont de minuscules billes de caoutchouc qui arrêtent les fissures. Le S fait briller, le A résiste à la chaleur."]
  polypropylene:
    title: le polypropylène
    names: [polypropylène, PP]
    examples: [les boîtes à goûter sont en quoi, les bouchons sont en quel plastique, pourquoi les couvercles à clapet cassent pas]
    replies: ["Un plastique léger et bon marché, qui plie sans casser. On en fait des boîtes, des bouchons et des pare-chocs."]
    more: ["Une fine bande se plie des milliers de fois : c'est la charnière des bouchons de shampoing."]
  polyethylene:
    title: le polyéthylène
    names: [polyéthylène, PEHD, PEBD]
    examples: [les sacs plastique sont en quoi, c'est quoi le plastique le plus courant, les bouteilles de lait sont en quoi]
    replies: ["Le plastique le plus répandu au monde : sacs, bouteilles de lait, tuyaux, seaux. Souple, cireux et presque impossible à coller."]
    more: ["Des chimistes l'ont obtenu par accident en 1933, grâce à un peu d'oxygène égaré dans une expérience."]
  polystyrene:
    title: le polystyrène
    names: [polystyrène, polystyrene]
    examples: [c'est quoi la mousse blanche des colis, les boîtiers de cd sont en quoi, pourquoi le polystyrène casse]
    replies: ["Un plastique rigide, transparent et pas cher, qui casse au premier regard sévère. Gonflé, c'est la mousse blanche des colis."]
    more: ["Ses chaînes ne glissent pas pour amortir un choc. Avec du caoutchouc et un ingrédient de plus, on obtient l'ABS."]
  tpe:
    title: le TPE
    names: [TPE, élastomère thermoplastique, élastomère, élastomères]
    examples: [c'est quoi le plastique tout mou, c'est quoi la partie molle des brosses à dents, ça veut dire quoi tpe]
    replies: ["Un élastomère thermoplastique : il s'étire comme du caoutchouc et fond comme du plastique. Parfait pour une poignée, désastreux pour tenir debout."]
    brief: ["Un élastomère thermoplastique : il s'étire comme du caoutchouc et fond comme du plastique."]
    more: ["Ses chaînes alternent ressorts et nœuds durs. La chaleur défait les nœuds, et on peut le remouler."]
  pet:
    title: le PET
    names: [PET, polyester]
    examples: [les bouteilles d'eau sont en quoi, ça veut dire quoi pet, mes habits sont en plastique]
    replies: ["Le plastique clair et léger des bouteilles. Filé, il s'appelle polyester et devient une polaire."]
    more: ["C'est l'un des plus recyclés, car une bouteille est facile à repérer et à trier."]
  pvc:
    title: le PVC
    names: [PVC, vinyle, polychlorure de vinyle]
    examples: [les gouttières sont en quoi, ça veut dire quoi pvc, les disques sont en quoi]
    replies: ["Le polychlorure de vinyle : dur dans les tuyaux et les fenêtres, souple dans les câbles et les bottes."]
    more: ["Plus de la moitié de son poids est du chlore, tiré du sel. Surchauffé, il dégage un gaz acide."]
  pla:
    title: le PLA
    names: [PLA, acide polylactique, filament]
    examples: [les imprimantes 3d utilisent quel plastique, ça veut dire quoi pla, le pla se composte]
    replies: ["Un plastique tiré du maïs ou de la canne à sucre, chouchou des imprimantes 3D. Il ramollit dans une voiture au soleil."]
    more: ["Il mollit vers 60 degrés, et ne se composte qu'en installation industrielle, pas au jardin."]
  nylon:
    title: le nylon
    names: [nylon, polyamide]
    examples: [les engrenages en plastique sont en quoi, les poils de brosse à dents c'est quoi, les colliers de serrage sont en quoi]
    replies: ["Un plastique solide et glissant, pour engrenages, cordes et collants. Son premier emploi, en 1938 : poil de brosse à dents."]
    more: ["Il boit l'humidité de l'air, et doit donc être bien séché avant le moulage."]
  polycarbonate:
    title: le polycarbonate
    names: [polycarbonate, plexiglas, acrylique]
    examples: [le plastique peut être transparent, on peut le faire transparent, c'est quoi le plastique le plus solide, le plastique peut arrêter une balle]
    replies: ["Le polycarbonate est clair comme le verre et presque incassable : visières, phares, lunettes. Le plexiglas est plus limpide, mais se fend."]
    brief: ["Un plastique transparent, presque incassable."]
    more: ["Un plastique peut être transparent quand ses chaînes sont en vrac. Rangées en cristaux, elles le rendent laiteux."]
  polyurethane:
    title: le polyuréthane
    names: [polyuréthane]
    examples: [la mousse c'est fait en quoi, les éponges sont en quoi, les roues de skate sont en quoi]
    replies: ["Le plastique des matelas, des éponges et des roues de skate. On mélange deux liquides, et ça prend."]
    more: ["Pour la mousse, la réaction produit aussi du gaz : ça lève comme un gâteau très pressé."]
  silicone:
    title: le silicone
    names: [silicone]
    examples: [le silicone c'est du plastique, silicone et silicium c'est pareil, pourquoi le silicone fond pas au four]
    replies: ["Une matière souple et élastique, qui supporte le four et sur laquelle presque rien n'accroche."]
    more: ["Son squelette est fait de silicium et d'oxygène, tirés du quartz. Le silicium pur, lui, sert aux puces."]
  rubber:
    title: le caoutchouc
    names: [caoutchouc, latex]
    examples: [le caoutchouc c'est du plastique, d'où vient le caoutchouc, les pneus sont en quoi]
    replies: ["Un polymère qui reprend sa forme. Une partie vient du latex des hévéas, le reste du pétrole."]
    more: ["Les pneus sont cuits avec du soufre, qui noue les chaînes entre elles. Impossible de les refondre."]
  thermoplastic:
    title: les thermoplastiques
    names: [thermoplastique, thermoplastiques]
    examples: [on peut le refondre, on peut faire fondre le plastique combien de fois, ça veut dire quoi thermo]
    replies: ["Un plastique qui fond chaque fois qu'on le chauffe et durcit en refroidissant, comme le chocolat. En moins bon."]
    more: ["Ses chaînes sont emmêlées sans être nouées, et glissent à chaud. Chaque fusion en casse quelques-unes."]
  thermoset:
    title: les thermodurcissables
    names: [thermodurcissable, thermodurcissables, époxy, résine]
    examples: [tous les plastiques fondent, y a du plastique qui fond pas, pourquoi les manches de casserole fondent pas]
    replies: ["Un plastique qui durcit une fois pour toutes, comme un œuf dur. Réchauffé, il ne fait que noircir."]
    more: ["Ses chaînes forment un seul grand filet. Bien pour les manches de casserole, moins pour le recyclage."]
  pellets:
    title: les granulés
    names: [granulés, granulé, granules]
    examples: [pourquoi c'est en granulés, pourquoi ils sont si petits, on dirait des bonbons, combien de granulés pour un joystick]
    replies: ["Du plastique en grains gros comme des lentilles. Ça se verse comme du riz, ça fond régulièrement, et ça ne se mange pas."]
    more: ["Il y en a une cinquantaine par gramme, soit quelque quatre mille pour une coque de joystick."]
  masterbatch:
    title: le mélange-maître
    names: [mélange-maître, mélange maître, colorant, colorants, pigment, pigments, masterbatch]
    examples: [c'est quoi les granulés de couleur, on met combien de colorant, pourquoi pas juste le peindre, comment on colore le plastique, comment on met la couleur dans le plastique]
    replies: ["Des granulés bourrés de pigment. Deux doses sur cent colorent tout le lot, comme du sirop dans l'eau."]
    more: ["La couleur traverse toute la pièce : contrairement à la peinture, elle ne s'écaille pas."]
  colours:
    title: les couleurs du plastique
    names: [nuancier, échantillons de couleur]
    examples: [le plastique peut être de toutes les couleurs, c'est quoi sa couleur naturelle, et si on mélange toutes les couleurs, ça peut briller dans le noir, la couleur ça change quelque chose]
    replies: ["Le plastique brut est transparent, laiteux ou ivoire, et accepte presque toutes les teintes, même phosphorescentes. Toutes ensemble, ça donne de la boue."]
    brief: ["Le plastique accepte presque toutes les teintes."]
    more: ["Chaque pigment absorbe une partie de la lumière. Ensemble, ils absorbent presque tout, d'où la boue."]
  additives:
    title: les additifs
    names: [additifs, additif, fibre de verre]
    examples: [y a quoi d'autre dans le plastique, pourquoi le vieux plastique jaunit, le soleil abîme le plastique, comment rendre le plastique plus solide]
    replies: ["L'assaisonnement du plastique : un peu de ceci contre le soleil ou le feu, de la fibre de verre pour la solidité."]
    more: [Le soleil casse les chaînes. C'est pourquoi un plastique non protégé jaunit et devient cassant.]
  melting:
    title: la fusion du plastique
    names: [point de fusion, plastique fondu, fusion]
    examples: [ça chauffe à combien, le plastique fond à quelle température, comment on fait fondre le plastique, c'est liquide quand ça fond, c'est plus chaud qu'un four, pourquoi 230 degrés]
    replies: ["La plupart des plastiques se moulent entre 200 et 300 degrés, comme un four très chaud. Ils deviennent pâteux, jamais liquides comme l'eau."]
    brief: ["La plupart des plastiques se moulent entre 200 et 300 degrés."]
    more: ["Trop froid, il fige avant de remplir le moule. Trop chaud, ses chaînes cassent et il brûle."]
  plastic_history:
    title: l'invention du plastique
    names: [bakélite, celluloïd, parkésine, Baekeland]
    examples: [qui a inventé le plastique, le plastique date de quand, on utilisait quoi avant le plastique, c'était quoi le premier plastique]
    replies: ["La parkésine, en 1862, puis le celluloïd ont imité l'ivoire. Leo Baekeland a créé la bakélite, premier plastique tout synthétique, en 1907."]
    more: ["Avant, les peignes étaient en corne ou en écaille, et les seaux en métal bien lourd."]
  why_plastic:
    title: l'intérêt du plastique
    examples: [pourquoi utiliser du plastique, pourquoi pas le faire en bois, pourquoi pas en métal, il a quoi de bien le plastique, on pourrait vivre sans plastique]
    replies: ["Il est léger, pas cher, étanche, isolant, et prend une forme compliquée en quelques secondes. Le bois et le métal demandent bien plus de travail."]
    brief: ["Le plastique est léger, pas cher et vite mis en forme."]
    more: ["Hôpitaux, voitures et câbles en dépendent. L'absurde, c'est d'utiliser cinq minutes une matière aussi durable."]
  toy_bricks:
    title: les briques de construction
    names: [briques de construction, Lego]
    examples: [comment on fait les lego, c'est pareil que les lego, vous faites des lego, pourquoi ça fait mal de marcher sur un lego, on peut faire des lego avec]
    replies: ["Les Lego sont en ABS injecté, précis au centième de millimètre environ. Ils ne viennent pas d'ici, hélas."]
    more: ["Une brique supporte plusieurs centaines de kilos. Entre elle et un pied, c'est le pied qui cède."]
  mixing:
    title: les mélanges de plastiques
    examples: [on peut mélanger des plastiques, et si on se trompe de plastique, pourquoi les plastiques se mélangent pas, pourquoi ça ferait un feuilleté, on peut les mélanger]
    replies: ["La plupart des plastiques refusent de se mélanger, comme l'huile et l'eau. La pièce s'effeuille comme un croissant."]
    more: [Les longues chaînes restent entre semblables. C'est aussi pourquoi le recyclage demande tant de tri.]
  brittle:
    title: les plastiques cassants
    names: [cassant]
    examples: [ça veut dire quoi cassant, pourquoi certains plastiques cassent, pourquoi certains plastiques sont souples, dur et solide c'est pareil]
    replies: ["Un objet cassant rompt sans plier, comme un biscuit. Un objet tenace cède un peu, et survit."]
    more: [Tout dépend de la capacité des chaînes à bouger pour amortir le choc. Le froid rend la plupart des plastiques plus cassants.]
  silo:
    title: les silos
    names: [silos, silo]
    examples: [un silo contient combien, pourquoi les silos sont si hauts, c'est quoi les tuyaux au plafond, je peux voir les silos]
    replies: ["De hautes cuves qui avalent chacune un camion de granulés, soit 25 tonnes. Les tuyaux qui crépitent les mènent aux presses."]
    more: ["Les camions-citernes les remplissent par le haut. Personne n'y entre : on s'y enliserait."]
  dryer:
    title: le séchoir
    names: [séchoir, séchage, étuve]
    examples: [pourquoi les granulés doivent être secs, le plastique peut être mouillé, ça sèche combien de temps, et s'il est humide, pourquoi tu regardes le séchoir, pourquoi faut le sécher, pourquoi faut sécher le plastique]
    replies: ["Il souffle de l'air chaud et sec sur les granulés : pour l'ABS, trois heures à 80 degrés. Palpitant."]
    more: ["Certains plastiques boivent l'humidité de l'air. Dans la presse, elle devient vapeur et laisse des traces argentées, le givrage."]
  gravity:
    title: la gravité
    names: [gravité]
    examples: [elle aide comment la gravité, pourquoi les choses tombent, quel rapport avec la gravité]
    replies: ["L'attraction de la Terre. Elle vide les trémies, assure les tests de chute, et n'a jamais envoyé de facture."]
    more: ["On place les choses en hauteur exprès, pour qu'elles tombent là où on en a besoin."]
  floating:
    title: le plastique qui flotte
    names: [densité]
    examples: [le plastique flotte, c'est plus lourd que l'eau, pourquoi le plastique est si léger]
    replies: ["Le polyéthylène et le polypropylène flottent. L'ABS, le PET et le PVC coulent. Tous sont bien plus légers que l'acier."]
    more: ["Les recycleurs en profitent : dans l'eau, les bouchons broyés flottent et les bouteilles broyées coulent."]
  at_home:
    title: le moulage à la maison
    examples: [je peux faire ça chez moi, je peux fondre du plastique au four, je pourrais faire mon propre moule, ça fond au micro-ondes]
    replies: ["Non, pas avec du plastique : ça brûle, et les fumées sont nocives. Du chocolat dans un moule en silicone enseigne la même chose."]
    more: ["Il fond, remplit, rétrécit et colle tout pareil, et les rebuts s'éliminent plus facilement."]
  cd_cases:
    title: les boîtiers de CD
    names: [CD, boîtier de CD, boîtiers de CD]
    examples: [c'est quoi un cd au juste, pourquoi les boîtiers de cd se fendent, ça servait à quoi les cd]
    replies: ["Le CD est un disque brillant qui portait la musique avant le streaming. Son boîtier en polystyrène se fendait à la première chute."]
    more: ["Le disque est en polycarbonate injecté. La musique y est moulée, sous forme de milliards de creux minuscules."]
  chains:
    title: les chaînes du plastique
    names: [chaînes de polymère]
    examples: [de quelles chaînes tu parles, y a vraiment des chaînes dans le plastique, elles sont longues comment les chaînes]
    replies: ["Les molécules du plastique sont de longues suites de petits maillons, d'où le nom de chaînes. Elles sont bien trop petites pour être vues."]
    more: ["Longues, elles s'emmêlent bien et le plastique est solide. La chaleur et le soleil les coupent, et il s'affaiblit."]
  chlorine:
    title: le chlore
    names: [chlore]
    examples: [c'est le même chlore qu'à la piscine, c'est dangereux le chlore, pourquoi y a du chlore dans le plastique]
    replies: ["Un élément chimique, présent dans le sel et dans le PVC. Seul, c'est un gaz toxique. Dans le sel, il va sur les frites."]
    more: ["Dans le PVC aussi, il reste lié, tant que rien ne brûle. Une raison de plus pour ne jamais brûler de plastique chez soi."]
  plankton:
    title: le plancton
    names: [plancton]
    examples: [comment le plancton devient du pétrole, il a quel âge le pétrole, y aura toujours du pétrole]
    replies: ["De minuscules êtres vivants qui dérivent dans l'eau. Enfouis dans la vase et chauffés des millions d'années, certains ont donné du pétrole."]
    more: ["On l'utilise bien plus vite qu'il ne se forme : c'est une ressource non renouvelable.", "Donc pas de dinosaures, ou si peu. Même un dinosaure en plastique vient surtout de cette soupe marine."]
  hinge:
    title: les charnières en plastique
    names: [charnière, charnières]
    examples: [comment du plastique peut faire charnière, comment un bouchon à clapet se plie, on peut mouler une charnière]
    replies: ["L'articulation d'un couvercle ou d'une porte. En plastique, une fine bande souple suffit, moulée d'un seul tenant avec le couvercle."]
    more: ["On parle de charnière film. Le polypropylène y excelle, comme sur les bouchons de shampoing."]
  squash:
    title: la ressemblance avec le sirop
    names: [grenadine, sirop]
    examples: [pourquoi comme du sirop, comment ça de la grenadine, quel rapport entre le sirop et la couleur, ça se boit le colorant]
    replies: ["Un trait de grenadine colore toute une carafe. Le mélange-maître en fait autant avec un sac de granulés."]
    more: ["Un seul des deux se boit."]
  pellet_pipes:
    title: "les tuyaux du plafond"
    examples: [y a quoi dans les tuyaux, ils servent a quoi ces tuyaux, ils vont ou les tubes]
    replies: ["Des granulés, aspirés des silos jusqu'aux presses par une sorte d'aspirateur géant."]
    more: ["Dans chaque trémie, un capteur en redemande quand le niveau baisse."]
  drying_wait:
    title: "l'attente du séchage"
    examples: [faut attendre 3 heures, il est déjà sec le plastique, on peut sauter le séchage]
    replies: ["Un lot est toujours séché d'avance, donc pas d'attente. Des granulés humides laisseraient des traînées argentées."]
  pellet_shelf_life:
    title: la conservation des granulés
    examples: [ça périme les granulés, le plastique a une date limite, on garde les granulés combien de temps, les granulés peuvent moisir, les vieux granulés sont encore bons]
    replies: ["Au sec et à l'ombre, les granulés se gardent des années. On prend quand même les plus vieux sacs d'abord, comme les yaourts du frigo."]
