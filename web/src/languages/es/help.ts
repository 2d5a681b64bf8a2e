import { duration, list, number, percent } from '../../i18n/format';
import type { Texts } from '../en';
import { count } from './plurals';

const hour = (value: number): string => `${String(value).padStart(2, '0')}:00`;

export const help: Texts['help'] = {
  title: 'Cómo se juega',
  lead: 'El mundo está cubierto de hexágonos. Camínalos para hacerlos tuyos. Las cifras son las de este servidor.',
  sections: (r, days) => ({
    capture: [
      'Captura',
      `Camina ${r.capture_m} m dentro de un hexágono y sumas ${number(r.capture_points)} en él. Luego sigue: debes capturar otros ${r.captures_between} antes de que el mismo vuelva a contar.`,
      `Tienes ${r.max_daily_captures} capturas al día. El día cambia a las ${hour(r.day_starts_hour)}.`,
    ],
    snowball: [
      'Bola de nieve',
      `Cada hexágono nuevo que capturas suma ${number(r.snowball_points)} a todos los que ya capturaste en ese paseo. Un paseo largo vale más que varios cortos.`,
    ],
    attack: [
      'Ataque',
      `Capturar el hexágono de un rival le resta ${number(r.attack_points)}. Cuando quede vacío, tu siguiente captura lo hará tuyo.`,
    ],
    allies: [
      r.companions ? 'Equipos y acompañantes' : 'Equipos',
      `Los aliados nunca se atacan. Capturar el hexágono de un aliado es una ayuda: le suma ${number(r.capture_points)} y sigue alimentando tu bola de nieve. Si estás en un equipo, sus miembros son siempre tus aliados.`,
      ...(r.companions
        ? [
            'También lo es quien camina contigo y captura al menos la mitad de tus hexágonos con menos de 5 minutos de diferencia. Cada hexágono libre va entonces a quien menos tenga. Enviad los paseos antes del mismo recuento: el que llega después se queda sin su parte.',
            'Solo veis vuestros nombres si os acompañasteis mutuamente. En Cuenta puedes elegir no ser nunca acompañante.',
          ]
        : []),
    ],
    influence: [
      'Base e influencia',
      `Tu mejor hexágono tras el primer paseo se convierte en tu base${r.base_move_days ? `, y puedes trasladarla una vez cada ${count(r.base_move_days, { one: 'día', other: 'días' })}` : ''}. Puede llegar a ${r.base_cap} puntos; los demás se quedan en ${r.score_cap}.`,
      `Cada día que caminas, una oleada sale de la base, anillo a anillo. Un hexágono tuyo con ${r.transmit_from} o más alimenta a sus vecinos más débiles del anillo siguiente: ${number(r.influence_recent)} si acabas de pasar por allí, ${number(r.influence_other)} si no. Desde ${r.spread_from} también se extiende a tierra libre que alguien haya visitado.`,
      'Toca cualquier hexágono del mapa para ver si le llega la oleada, y por qué.',
    ],
    decay: [
      'Desgaste',
      `Tras un día sin caminar, cada uno de tus hexágonos puede perder ${number(r.decay_loss)}. La probabilidad es del ${percent(r.decay_chance)} en la base y crece un ${percent(r.decay_chance_per_ring)} por anillo, hasta el ${percent(r.decay_chance_max)}. Ninguno baja de ${number(r.decay_floor)}: solo un rival puede quitártelo.`,
      ...(r.give_back_days ? ['Si un paseo de ese día llega tarde, recuperas esos puntos.'] : []),
    ],
    scoring: [
      'Recuento',
      `Los paseos puntúan a las ${list(r.slot_hours.map(hour))}, hora solar de tu base. El mapa muestra el próximo recuento en tu propia hora. Hasta entonces, lo que ves de un paseo es una previsión.`,
    ],
    seasons: [
      'Temporadas',
      'Si el club juega por temporadas, al terminar cada una se guardan su mapa y sus clasificaciones, y la siguiente empieza con el mapa vacío. Conservas tu equipo, tus paseos, tus totales históricos y tus medallas. Un paseo que llega con su temporada ya terminada solo cuenta para los totales históricos.',
    ],
    fair: [
      'A pie',
      `${r.allow_cycling ? 'Camina, corre o pedalea con calma' : 'Camina o corre'}. Mantenerte por encima de ${r.max_speed_kmh} km/h, o ir en un vehículo, interrumpe el paseo durante ${count(r.wait_minutes, { one: 'minuto', other: 'minutos' })}. Una pausa de ${duration(r.idle_minutes * 60)} lo termina.`,
      ...(r.rest_m
        ? [
            `Descansa cuanto quieras: un móvil quieto no gana nada. Tras 15 minutos a menos de ${r.rest_m} m de un mismo punto, los pasos dejan de contar hasta que sigas adelante.`,
          ]
        : []),
      `Graba con esta app, con una app de rastreo o con un reloj. Los archivos cuentan durante ${days} días, y el mismo paseo desde dos dispositivos cuenta una vez.`,
    ],
    privacy: [
      'Qué ven los demás',
      `Hexágonos y puntos; a partir de ${r.score_cap} solo ven «${r.score_cap}+». Nunca tus rutas, tu posición, tus horarios ni tu base. Aun así, un territorio fuerte delata tu barrio.`,
    ],
  }),
};
