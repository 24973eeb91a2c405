export const LANGUAGES =
  'en-US en-GB en-IN de de-CH fr es pt-BR it nl pl cs ru uk sv fi tr hu el ja zh ko ar-EG hi bn'.split(' ');

export const unwrapConversions = (conversions) =>
  conversions.map((conversion) => (conversion.kind === 'value' ? conversion.value : conversion.kind));
