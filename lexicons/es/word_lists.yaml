# Spanish closed classes. Each list is words with spaces between.

prepositions: a ante bajo con contra de desde durante en entre hacia hasta mediante para por según sin sobre tras como
# Those that a verb may govern, as in "depender de".
governed: a ante con contra de desde en entre hacia hasta para por sin sobre tras como
articles: el la los las un una unos unas lo
determiners: >
  el la los las un una unos unas lo mi mis tu tus su sus nuestro nuestra nuestros nuestras vuestro vuestra vuestros
  vuestras este esta estos estas ese esa esos esas aquel aquella aquellos aquellas cada algún alguna algunos algunas
  ningún ninguna cualquier
possessives: mi mis tu tus su sus nuestro nuestra nuestros nuestras vuestro vuestra vuestros vuestras
clitics: me te se nos os lo la los las le les
pronouns: yo tú él ella ello nosotros nosotras vosotros ellos ellas usted ustedes vos mí ti sí esto eso conmigo contigo
conjunctions: y e o u ni pero sino que si porque cuando aunque donde quien cual qué mientras pues
# Adverbs that the frequency list files under another word.
adverbs: muy tan más menos no sí solo sólo ya aún aun mucho poco tanto todo nada algo bien mal mejor peor primero igual
# Adjectives that the oracle files as determiners.
quantifiers: otro mucho poco tanto demasiado cierto mismo tal bastante propio
# Verbs whose clitic is the one who feels, and never a reflexive.
experiential: gustar encantar importar doler apetecer interesar faltar agradar
numerals: dos tres cuatro cinco seis siete ocho nueve diez ambos ambas todo toda todos todas varios varias
negations: "no nunca jamás nada nadie ni sin tampoco ningún ninguna ninguno"
# Verbs that say how a subject is, and after which an adjective agrees with it.
copulas: ser estar quedar poner volver sentir hacer parecer resultar permanecer mantener seguir
# Adjectives that stand before their noun in a fixed phrase.
prenominal: >
  buen buena mal mala gran primer primera segundo segunda tercer tercera alto alta bajo baja nuevo nueva medio media
  último última libre mejor peor mayor menor pequeño pequeña largo larga corto corta san santa santo doble otro otra
  mismo misma viejo vieja antiguo antigua único única ex propio propia mucho mucha poco poca próximo próxima cierto cierta
  principal diferente pobre joven hermoso hermosa bello bella verdadero verdadera futuro futura
