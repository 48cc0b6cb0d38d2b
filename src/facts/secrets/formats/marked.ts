import type { MarkedFormat } from './format.js';

export const MARKED_FORMATS: MarkedFormat[] = [
  ['Azure client secret', 'Q~', /(?<![\w~.-])([\w~.-]{3}\dQ~[\w~.-]{31,34})(?![\w~.-])/],
  ['Azure access key', 'AccountKey= AccessKey=', /(?:Account|Access)Key=([A-Za-z\d+/]{42,88}={0,2})/],
  // A read-only link is often shared on purpose.
  ['Azure shared access signature', '&sig=', /[?&]sv=20\d\d-\S{5,300}?&sig=([A-Za-z\d%+/]{43,}=?)/, 'possible'],
  ['Azure key', 'JQQJ99', /(?<![A-Za-z\d])([A-Za-z\d]{52}JQQJ99[A-Za-z\d]{18,26})(?![A-Za-z\d])/],
  ['Discord webhook', '/api/webhooks/', /discord(?:app)?\.com\/api\/webhooks\/\d{17,20}\/([\w-]{60,})/],
  ['Firebase server key', ':APA91b', /(?<![\w-])(AAAA[\w-]{7}:APA91b[\w-]{100,})/],
  ['Google Chat webhook', 'chat.googleapis.com/', /chat\.googleapis\.com\/v1\/\S{20,120}?token=([\w%-]{40,})/],
  ['Harness API key', 'pat. sat.', /\b([ps]at\.[\w-]{22}\.[A-Za-z\d]{24}\.[A-Za-z\d]{20})\b/],
  // Only the length, that of a common curve or of RSA, tells it from another field named `d`.
  ['Private part of a JSON web key', '"d":', /"d": ?"([\w-]{43}|[\w-]{64}|[\w-]{88}|[\w-]{340,684})"/, 'possible'],
  ['Mailchimp API key', '-us', /(?<![\w-])([a-f\d]{32}-us\d{1,2})(?![\w-])/],
  ['MaxMind licence key', '_mmk', /\b([A-Za-z\d]{6}_[A-Za-z\d]{29}_mmk)\b/],
  ['New Relic licence key', 'NRAL', /\b((?:eu01xx[a-f\d]{30}|[a-f\d]{32}[a-fF\d]{4})NRAL)\b/],
  [
    'Slack webhook',
    'hooks.slack.com/',
    /hooks\.slack\.com\/(?:services|workflows|triggers)\/(?:[A-Za-z\d]{1,24}\/){2,3}([A-Za-z\d]{18,})/,
  ],
  [
    'Microsoft Teams webhook',
    '/IncomingWebhook/',
    /office\.com\/webhook(?:b2)?\/[\w@-]{73}\/IncomingWebhook\/([a-f\d]{32})/,
  ],
  ['Telegram bot token', ':AA', /(?<!\d)(\d{8,12}:AA[\w-]{32,34})(?![\w-])/],
  ['Terraform Cloud token', '.atlasv1.', /\b([A-Za-z\d]{14}\.atlasv1\.[\w-]{60,})/],
];
