import type { PrefixedFormat } from './format.js';

export const SERVICE_FORMATS: PrefixedFormat[] = [
  // Model APIs
  ['Anthropic API key', 'sk-ant-', /[a-z]{3,5}\d\d-[\w-]{40,}/],
  ['Cerebras API key', 'csk-', /[a-z\d]{48}/],
  ['ElevenLabs API key', 'sk_', /[a-f\d]{48}/],
  ['Fireworks API key', 'fw_', /[A-Za-z\d]{22,24}/],
  ['Firecrawl API key', 'fc-', /[a-f\d]{32}/],
  ['Hugging Face token', 'hf_ api_org_', /[A-Za-z\d]{34,40}/],
  ['Jina API key', 'jina_', /[a-f\d]{32}[\w-]{28}/],
  ['LangSmith API key', 'lsv2_pt_ lsv2_sk_', /[a-f\d]{32}_[a-f\d]{10}/],
  ['Langfuse secret key', 'sk-lf-', /[a-f\d-]{36}/],
  ['NVIDIA API key', 'nvapi-', /[\w-]{60,}/],
  ['OpenAI API key', 'sk-proj- sk-svcacct- sk-admin- sk-None-', /[\w-]{40,}/],
  ['OpenAI API key', 'sk-', /[A-Za-z\d]{48}/],
  ['OpenRouter API key', 'sk-or-v1-', /[a-f\d]{64}/],
  ['DeepSeek or DashScope API key', 'sk-', /[a-f\d]{32}/],
  ['Perplexity API key', 'pplx-', /[A-Za-z\d]{48}/],
  ['Replicate token', 'r8_', /[A-Za-z\d]{37}/],
  ['Tavily API key', 'tvly- tvly-dev- tvly-prod-', /[A-Za-z\d]{32}/],
  ['Together AI API key', 'tgp_v1_', /[\w-]{43}/],
  ['xAI API key', 'xai-', /[A-Za-z\d]{80}/],
  // Payment and commerce
  ['Braintree access token', 'access_token$production$', /[a-z\d]{16}\$[a-f\d]{32}/],
  ['Duffel token', 'duffel_live_', /[\w-]{43}/],
  ['EasyPost API key', 'EZAK', /[A-Za-z\d]{54}/],
  ['Flutterwave secret key', 'FLWSECK-', /[a-z\d]{32}(?:-[a-z\d]{1,16})?-X/],
  ['Mercado Pago token', 'APP_USR-', /\d{10,20}-\d{6}-[a-f\d]{32}-\d{6,12}/],
  ['Paddle API key', 'pdl_live_apikey_', /[a-z\d]{26}_[A-Za-z\d]{22}_[A-Za-z\d]{3}/],
  ['Plaid access token', 'access-production-', /[a-f\d-]{36}/],
  ['Shippo token', 'shippo_live_', /[a-f\d]{40}/],
  ['Square token', 'sq0atp- sq0csp-', /[\w-]{22,}/],
  ['Square token', 'EAAA', /(?![\w-]{0,55}AAA)[\w-]{60}/],
  ['Stripe secret key', 'sk_live_ rk_live_ sk_prod_', /[A-Za-z\d]{20,247}/],
  ['Stripe webhook secret', 'whsec_', /[A-Za-z\d+/]{32,64}={0,2}/],
  ['WooCommerce consumer secret', 'cs_', /[a-f\d]{40}/],
  // Chat and email
  ['Brevo API key', 'xkeysib- xsmtpsib-', /[a-f\d]{64}-[A-Za-z\d]{16}/],
  ['Discord bot token', 'MT Mj Mz ND NT Nj Nz OD OT', /[A-Za-z\d]{22,26}\.[\w-]{6}\.[\w-]{27,40}/],
  ['Facebook access token', 'EAA', /(?![A-Za-z\d]{0,90}AAAA)[A-Za-z\d]{90,}/],
  ['MailerSend token', 'mlsn.', /[a-f\d]{64}/],
  ['Mailgun API key', 'key-', /(?<!\w[-_]key-)[a-z\d]{32}/],
  ['Resend API key', 're_', /[A-Za-z\d]{8}_[A-Za-z\d]{24}/],
  ['SendGrid API key', 'SG.', /[\w-]{20,24}\.[\w-]{39,50}/],
  [
    'Slack token',
    'xoxb- xoxp- xoxa- xoxr- xoxs- xoxo- xoxc- xoxe- xapp-',
    /(?:\d{8,14}|\d)-(?=[\d-]{0,60}[A-Za-z])[A-Za-z\d-]{16,}/,
  ],
  ['Slack token', 'xoxa- xoxr-', /[A-Za-z\d]{24,48}/],
  ['Twilio API key', 'SK', /[a-f\d]{32}/],
  ['X bearer token', 'AAAAAAAAAAAAAAAAAAAAA', /(?=[A-Za-z\d]{8,90}%[23][BDF])[A-Za-z\d%]{80,}/],
  // Other services
  ['Adafruit IO key', 'aio_', /[A-Za-z\d]{28}/],
  ['Adobe client secret', 'p8e-', /[\w-]{32}/],
  ['Airtable token', 'pat', /[A-Za-z\d]{14}\.[a-f\d]{64}/],
  ['Apify token', 'apify_api_', /[A-Za-z\d]{36}/],
  ['Contentful token', 'CFPAT-', /[\w-]{43,}/],
  ['Dropbox token', 'sl. sl.u.', /[\w-]{130,}/],
  ['Frame.io token', 'fio-u-', /[\w-]{64}/],
  ['HubSpot token', 'pat-na1- pat-na2- pat-eu1-', /[a-f\d-]{36}/],
  ['Mapbox secret token', 'sk.', /eyJ[\w-]{40,200}\.[\w-]{20,24}/],
  ['Notion token', 'secret_', /[A-Za-z\d]{43}/],
  ['Notion token', 'ntn_', /[A-Za-z\d]{43,50}/],
  ['Postman API key', 'PMAK-', /[a-f\d]{24}-[a-f\d]{34}/],
  ['ReadMe API key', 'rdme_', /[a-z\d]{70}/],
  ['Typeform token', 'tfp_', /\w{40,}/],
];

/** A provider's test mode moves no money and reaches no customer. */
export const TEST_MODE_FORMATS: PrefixedFormat[] = [
  ['Stripe test key', 'sk_test_ rk_test_', /[A-Za-z\d]{20,247}/],
  ['Duffel test token', 'duffel_test_', /[\w-]{43}/],
  ['EasyPost test key', 'EZTK', /[A-Za-z\d]{54}/],
  ['Shippo test token', 'shippo_test_', /[a-f\d]{40}/],
];

export const KEY_FORMATS: PrefixedFormat[] = [['age secret key', 'AGE-SECRET-KEY-1', /[A-Z\d]{58}/]];
